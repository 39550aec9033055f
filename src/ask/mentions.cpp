#include "ask/mentions.h"

#include "ask/phrases.h"
#include "base/tr.h"

namespace stet::ask {
namespace {

/// Takes "Book One of Volume Two" as one part.
void narrowParts(QList<ChapterPhrase> &phrases)
{
    for (qsizetype i = phrases.size() - 1; i > 0; --i) {
        ChapterIndexes both;
        std::ranges::set_intersection(phrases[i - 1].chapters, phrases[i].chapters, std::back_inserter(both));
        if (phrases[i].followsOn && phrases[i].isPart() && phrases[i - 1].isPart() && !both.isEmpty()) {
            phrases[i - 1].chapters = both;
            phrases[i - 1].range.end = phrases.takeAt(i).range.end;
        }
    }
}

class MentionFinder {
public:
    MentionFinder(const ChapterList &chapters, const QString &text, qsizetype current)
        : m_chapters(chapters),
          m_text(text),
          m_current(current),
          m_phrases(findChapterPhrases(chapters, text))
    {
        narrowParts(m_phrases);
    }

    [[nodiscard]] QList<Mention> find()
    {
        QList<Mention> mentions;
        for (qsizetype i = 0; i < m_phrases.size(); ++i) {
            const ChapterPhrase &phrase = m_phrases.at(i);
            if (phrase.isPart())
                continue;
            const qsizetype part = partFor(i);
            m_usedParts.insert(part);
            for (const Pick &pick : phrase.picks) {
                if (pick.by != Pick::By::Current || m_current >= 0)
                    mentions.append(resolve(phrase, pick, m_phrases.value(part).chapters));
            }
        }
        for (qsizetype i = 0; i < m_phrases.size(); ++i) {
            if (const ChapterPhrase &part = m_phrases.at(i); part.isPart() && !m_usedParts.contains(i))
                mentions.append({Mention::Kind::Stretch, part.range.of(m_text).toString(), part.chapters});
        }
        return mentions;
    }

private:
    /// The part next to a phrase; else, if its number repeats, any part that the text names. -1 for none.
    [[nodiscard]] qsizetype partFor(qsizetype index) const
    {
        const auto isPart = [this](qsizetype i) {
            return i >= 0 && i < m_phrases.size() && m_phrases[i].isPart();
        };
        const ChapterPhrase &phrase = m_phrases[index];
        if (phrase.followsOn && isPart(index - 1) && !m_usedParts.contains(index - 1))
            return index - 1;
        if (isPart(index + 1) && m_phrases[index + 1].followsOn)
            return index + 1;
        if (lookUp(phrase, phrase.picks.first(), {}).size() < 2 || phrase.picks.first().count > 1)
            return -1;
        for (qsizetype distance = 1; distance < m_phrases.size(); ++distance) {
            if (isPart(index - distance) || isPart(index + distance))
                return isPart(index - distance) ? index - distance : index + distance;
        }
        return -1;
    }

    [[nodiscard]] ChapterIndexes lookUp(const ChapterPhrase &phrase, const Pick &pick,
                                        const ChapterIndexes &part) const
    {
        const ChapterIndexes among = part.isEmpty() ? m_chapters.all() : part;
        switch (pick.by) {
        case Pick::By::Number:
            return m_chapters.find(pick.number, part);
        case Pick::By::First: // Chapter 1, and not a prologue before it.
            return among.mid(among.indexOf(m_chapters.find("1", part).value(0, among.value(0))), pick.count);
        case Pick::By::Last:
            return among.last(std::min<qsizetype>(pick.count, among.size()));
        case Pick::By::Current:
            return {m_current};
        case Pick::By::Heading:
            break;
        }
        ChapterIndexes found;
        std::ranges::set_intersection(phrase.chapters, among, std::back_inserter(found));
        return found;
    }

    [[nodiscard]] Mention resolve(const ChapterPhrase &phrase, const Pick &pick,
                                  const ChapterIndexes &part) const
    {
        Mention mention{.words = (phrase.picks.size() > 1 ? pick.range : phrase.range).of(m_text).toString(),
                        .chapters = lookUp(phrase, pick, part)};
        const ChapterIndexes ends =
            pick.lastNumber.isEmpty() ? mention.chapters : m_chapters.find(pick.lastNumber, part);
        if (mention.chapters.isEmpty() || ends.isEmpty())
            return {Mention::Kind::Missing, mention.words};
        if (pick.count > 1) {
            mention.kind = Mention::Kind::Stretch;
        } else if (mention.chapters.size() > 1) {
            mention.kind = Mention::Kind::Ambiguous;
            for (const qsizetype chapter : std::as_const(mention.chapters))
                mention.remedies.append(remedyFor(phrase, pick, chapter, part.isEmpty()));
        } else if (ends.first() != mention.chapters.first()) {
            const auto [first, last] = std::minmax({mention.chapters.first(), ends.first()});
            mention = {Mention::Kind::Stretch, mention.words,
                       m_chapters.all().sliced(first, last - first + 1)};
        }
        return mention;
    }

    [[nodiscard]] Edit remedyFor(const ChapterPhrase &phrase, const Pick &pick, qsizetype chapter,
                                 bool mayAddPart) const
    {
        const QString part =
            mayAddPart && pick.by == Pick::By::Number ? m_chapters.qualifierOf(chapter) : QString();
        if (!part.isEmpty())
            return {{phrase.range.end, phrase.range.end}, " (" + part + u')'};
        const QString place = QString("[%1]").arg(chapter + 1);
        const QString noun = m_chapters.isScreenplay() ? QString("scene ") : QString("chapter ");
        return {pick.range, pick.range == phrase.range ? noun + place : place};
    }

    const ChapterList &m_chapters;
    const QString &m_text;
    qsizetype m_current;
    QList<ChapterPhrase> m_phrases;
    QSet<qsizetype> m_usedParts;
};

QList<Mention> mentionsInArgument(const ChapterList &chapters, const QString &argument)
{
    if (argument.startsWith(u'-'))
        return {};
    // A model may give back a whole title, of which the number is enough.
    const QString name = argument.section(u':', 0, 0);
    for (const QString &text : {"scenes " + name, name + " scene"}) {
        if (QList<Mention> mentions = findMentions(chapters, text); !mentions.isEmpty())
            return mentions;
    }
    ChapterIndexes found = chapters.all();
    found.removeIf([&](qsizetype chapter) {
        return !chapters[chapter].heading.contains(argument, Qt::CaseInsensitive);
    });
    if (found.isEmpty())
        return {};
    return {{found.size() > 1 ? Mention::Kind::Ambiguous : Mention::Kind::Chapter, argument, found}};
}

} // namespace

QList<Mention> findMentions(const ChapterList &chapters, const QString &text, qsizetype current)
{
    return chapters.size() == 0 ? QList<Mention>() : MentionFinder(chapters, text, current).find();
}

Result<ChapterIndexes> resolveChapters(const ChapterList &chapters, const QString &argument)
{
    constexpr qsizetype mostNamed = 6;
    const QList<Mention> mentions = mentionsInArgument(chapters, argument);
    if (mentions.isEmpty() || std::ranges::count(mentions, Mention::Kind::Missing, &Mention::kind) > 0) {
        return fail(ErrorCode::BadInput, Tr::tr("The manuscript has no “%1”. It has %2, counted from 1.")
                                             .arg(argument, chapters.count(chapters.size())));
    }
    ChapterIndexes found;
    for (const Mention &mention : mentions) {
        if (mention.kind == Mention::Kind::Ambiguous) {
            QStringList names;
            for (const qsizetype chapter : mention.chapters.mid(0, mostNamed))
                names.append(chapters.nameOf(chapter));
            return fail(ErrorCode::BadInput,
                        Tr::tr("“%1” could be any of %2, such as %3. Say which.")
                            .arg(argument, chapters.count(mention.chapters.size()), names.join(", ")));
        }
        found += mention.chapters;
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace stet::ask
