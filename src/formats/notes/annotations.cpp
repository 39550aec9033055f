#include "formats/notes/annotations.h"

#include "formats/notes/stockphrase.h"
#include "text/characters.h"

#include <numeric>

namespace stet {
namespace {

constexpr StockPhrase unknownAuthor(QT_TRANSLATE_NOOP("stet::Tr", "Unknown author"));

StockPhrase signatureForm(Source source)
{
    return source == Source::Model ? StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "%1 (AI)"))
                                   : StockPhrase(QT_TRANSLATE_NOOP("stet::Tr", "%1 (built-in check)"));
}

} // namespace

Annotations Annotations::openIn(QStringView text) const
{
    Annotations open = *this;
    open.notes.removeIf([](const Note &note) { return note.state != NoteState::Open; });
    for (Note &note : open.notes) {
        if (note.isPlaced() && !note.standsIn(text))
            note.match = Match::None;
    }
    std::ranges::stable_sort(open.notes, {}, [&](const Note &note) {
        return note.isPlaced() ? note.range.start : text.size() + 1;
    });
    return open;
}

QList<NoteGroup> groupsOf(const Annotations &annotations, const QList<std::pair<qsizetype, qsizetype>> &pairs)
{
    // Each note points at an earlier one of its group, and the first at itself.
    std::vector<qsizetype> leaders(annotations.notes.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](qsizetype note) {
        while (leaders[note] != note)
            note = leaders[note] = leaders[leaders[note]];
        return note;
    };
    const auto join = [&](qsizetype one, qsizetype other) {
        const auto [first, second] = std::minmax({leaderOf(one), leaderOf(other)});
        leaders[second] = first;
    };
    for (const auto &[one, other] : pairs)
        join(one, other);

    QHash<QString, qsizetype> indexes;
    for (qsizetype i = 0; i < annotations.notes.size(); ++i)
        indexes.insert(annotations.notes[i].id, i);
    QList<std::pair<qsizetype, const Thread *>> discussed;
    for (const Thread &thread : annotations.threads) {
        QStringList ids = thread.noteIds;
        ids.removeIf([&](const QString &id) { return !indexes.contains(id); });
        for (const QString &id : std::as_const(ids))
            join(indexes[ids.first()], indexes[id]);
        if (!ids.isEmpty())
            discussed.append({indexes[ids.first()], &thread});
    }

    QList<NoteGroup> groups(annotations.notes.size());
    for (qsizetype i = 0; i < groups.size(); ++i)
        groups[leaderOf(i)].notes.append(i);
    for (const auto &[note, thread] : std::as_const(discussed))
        groups[leaderOf(note)].replies += thread->replies;
    groups.removeIf([](const NoteGroup &each) { return each.notes.isEmpty(); });
    return groups;
}

QString AuthorNames::signature(const Voice &voice) const
{
    return voice.source == Source::Person ? nameOf(voice.author)
                                          : signatureForm(voice.source).text().arg(nameOf(voice.author));
}

Voice AuthorNames::voiceOf(const QString &signature) const
{
    for (const Source source : {Source::Model, Source::Builtin}) {
        if (const auto name = signatureForm(source).read(signature))
            return {authorNamed(*name), source};
    }
    if (signature.trimmed().isEmpty())
        return {unknownAuthor.text()};
    const bool isWriter = m_names.contains(theWriter) && allNamesOf(theWriter).contains(signature);
    return {isWriter ? QString(theWriter) : signature};
}

QString AuthorNames::authorNamed(const QString &name) const
{
    const auto translated = std::find_if(m_translations.begin(), m_translations.end(),
                                         [&](const QStringList &names) { return names.contains(name); });
    return m_names.key(name, translated == m_translations.end() ? name : translated.key());
}

QString authorKey(const QString &author)
{
    return unknownAuthor.matches(author) ? QString() : author;
}

Range withNeighbour(QStringView text, Range range)
{
    constexpr qsizetype farthest = 200;
    if (!range.of(text).trimmed().isEmpty())
        return range;
    const Range reach = range.widened(farthest).clampedTo(wholeOf(text));
    qsizetype start = range.start;
    while (start > reach.start && !isWordCharacter(codePointBefore(text, start)))
        --start;
    qsizetype end = range.end;
    while (end < reach.end && !isWordCharacter(codePointAt(text, end)))
        ++end;
    const bool hasAfter = end < reach.end;
    if (start > reach.start && (!hasAfter || !Range{start, range.start}.of(text).contains(u'\n')))
        return {start - unitCount(codePointBefore(text, start)), range.end};
    return hasAfter ? Range{range.start, end + unitCount(codePointAt(text, end))} : range;
}

} // namespace stet
