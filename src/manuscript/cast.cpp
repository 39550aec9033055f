#include "manuscript/cast.h"

#include "base/compactjson.h"
#include "manuscript/fountain.h"
#include "manuscript/people.h"
#include "text/search.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {
namespace {

void countIn(CastMember &member, qsizetype chapter)
{
    ++member.count;
    if (chapter >= 0)
        ++member.chapters[chapter];
}

Cast findSpeakers(const Manuscript &script)
{
    const QList<OutlineEntry> chapters = script.chapters();
    Cast cast;
    QHash<QString, qsizetype> places;
    for (const Block &block : script.blocks()) {
        const QString name = block.element == Element::Character
                                 ? fountain::speakerOf(block.range.of(script.text()))
                                 : QString();
        if (name.isEmpty())
            continue;
        if (!places.contains(name)) {
            places.insert(name, cast.size());
            cast.append({.name = name, .forms = {name}});
        }
        CastMember &speaker = cast[places.value(name)];
        ++speaker.speeches;
        countIn(speaker, chapterAt(chapters, block.range.start));
    }
    return cast;
}

CastMember findByWords(const Manuscript &manuscript, const QString &name)
{
    const QList<OutlineEntry> chapters = manuscript.chapters();
    CastMember member{.name = name, .forms = {name}};
    for (const Edit &match :
         search(manuscript.text(), {.pattern = name, .wholeWords = true}).value_or(Edits()))
        countIn(member, chapterAt(chapters, match.range.start));
    return member;
}

} // namespace

void CastEdits::rename(const CastMember &member, const QString &name)
{
    for (const QString &form : member.forms)
        m_names.insert(form, name.simplified());
}

void CastEdits::add(const QString &name)
{
    const QString words = name.simplified();
    m_names.remove(words);
    if (!words.isEmpty() && !m_added.contains(words))
        m_added.append(words);
}

QStringList CastEdits::givenNames() const
{
    QStringList names = m_added + m_names.values();
    names.removeIf([this](const QString &name) { return m_names.value(name, name).isEmpty(); });
    names.removeDuplicates();
    return names;
}

Cast CastEdits::applyTo(const Cast &found) const
{
    Cast cast;
    QHash<QString, qsizetype> places;
    for (CastMember member : found) {
        const auto edited = std::ranges::find_if(
            std::as_const(member.forms), [this](const QString &form) { return m_names.contains(form); });
        if (edited != member.forms.cend())
            member.name = m_names.value(*edited);
        if (places.contains(member.name)) {
            absorb(cast[places.value(member.name)], member);
        } else if (!member.name.isEmpty()) {
            places.insert(member.name, cast.size());
            cast.append(member);
        }
    }
    std::ranges::stable_sort(cast, std::greater(), &CastMember::count);
    return cast;
}

QString CastEdits::toJson() const
{
    QJsonObject names;
    for (const auto &[form, name] : m_names.asKeyValueRange())
        names.insert(form, name);
    const QJsonObject all{{"names", names}, {"added", QJsonArray::fromStringList(m_added)}};
    return compactJson(all);
}

CastEdits CastEdits::fromJson(const QString &json)
{
    const QJsonDocument all = QJsonDocument::fromJson(json.toUtf8());
    CastEdits edits;
    edits.m_added = all[u"added"].toVariant().toStringList();
    const QJsonObject names = all[u"names"].toObject();
    for (auto each = names.begin(); each != names.end(); ++each)
        edits.m_names.insert(each.key(), each.value().toString());
    return edits;
}

Cast findCast(const Manuscript &manuscript, const CastEdits &edits)
{
    Cast found = manuscript.syntax() == Syntax::Fountain ? findSpeakers(manuscript) : findPeople(manuscript);
    for (const QString &name : edits.added()) {
        const auto hasName = [&](const CastMember &member) {
            return member.forms.contains(name, Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(std::as_const(found), hasName))
            found.append(findByWords(manuscript, name));
    }
    return edits.applyTo(found);
}

Cast membersNamedIn(const Cast &cast, const QString &text)
{
    struct Naming {
        Range range;
        qsizetype member;
    };
    QList<Naming> namings;
    for (qsizetype i = 0; i < cast.size(); ++i) {
        for (const QString &form : QStringList(cast[i].name) + cast[i].forms) {
            for (const Edit &match : search(text, {.pattern = form, .wholeWords = true}).value_or(Edits()))
                namings.append({match.range, i});
        }
    }
    Cast named;
    for (const Naming &naming : std::as_const(namings)) {
        // "Lady Capulet" does not also name Capulet.
        const auto isLonger = [&](const Naming &other) {
            return other.range != naming.range && other.range.contains(naming.range);
        };
        if (std::ranges::none_of(std::as_const(namings), isLonger) && !named.contains(cast[naming.member]))
            named.append(cast[naming.member]);
    }
    return named;
}

void absorb(CastMember &member, const CastMember &other)
{
    member.forms += other.forms;
    member.speeches += other.speeches;
    member.count += other.count;
    for (const auto &[chapter, count] : other.chapters.asKeyValueRange())
        member.chapters[chapter] += count;
}

qsizetype chapterAt(const QList<OutlineEntry> &chapters, qsizetype position)
{
    const auto chapter = std::ranges::partition_point(
        chapters, [=](const OutlineEntry &entry) { return entry.range.end <= position; });
    return chapter != chapters.end() && chapter->range.contains(position) ? chapter - chapters.begin() : -1;
}

} // namespace stet
