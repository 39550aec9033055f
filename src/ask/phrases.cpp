#include "ask/phrases.h"

#include "ask/wordkinds.h"
#include "manuscript/divisions.h"

#include <QRegularExpression>

namespace stet::ask {
namespace {

struct PhraseWord {
    QString key; ///< In lower case.
    Range range;
};

/// "12A", "1.2" and "3-7" are one word each. 第三章 is two, in the order of "chapter three".
QList<PhraseWord> splitPhrase(const QString &text)
{
    static const QRegularExpression word(
        R"(第([0-9０-９〇零一二三四五六七八九十百千]+)([章回話话场場部卷篇幕])|\[\d+\]|[,&–\p{Han}])"
        R"(|((?:(?!\p{Han})[\p{L}\p{N}\p{M}])+)(?:[.\-–](?3))*)");
    QList<PhraseWord> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        const Range range{match.capturedStart(), match.capturedEnd()};
        if (match.hasCaptured(1))
            words << PhraseWord{match.captured(2), range} << PhraseWord{match.captured(1), range};
        else
            words.append({match.captured().toLower(), range});
    }
    return words;
}

class PhraseReader {
public:
    PhraseReader(const ChapterList &chapters, const QString &text)
        : m_chapters(chapters), m_text(text), m_words(splitPhrase(text))
    {
        for (const ChapterList::Part &part : chapters.parts())
            learnHeading(part.name, part.chapters, true);
        for (qsizetype i = 0; i < chapters.size(); ++i)
            learnHeading(chapters[i].heading.section(u':', 0, 0), {i}, false);
    }

    [[nodiscard]] QList<ChapterPhrase> read() const
    {
        QList<ChapterPhrase> phrases;
        bool followsOn = false;
        for (qsizetype at = 0; at < m_words.size();) {
            ChapterPhrase phrase{.followsOn = followsOn};
            qsizetype end = at;
            for (const auto reader : {&PhraseReader::readNumbered, &PhraseReader::readOrdinal,
                                      &PhraseReader::readHeading, &PhraseReader::readPart}) {
                if (end == at)
                    end = (this->*reader)(at, phrase);
            }
            followsOn = end > at || (followsOn && is(at, "of"));
            if (end > at) {
                phrase.range = rangeOf(at, end);
                phrases.append(phrase);
            }
            at = std::max(end, at + 1);
        }
        return phrases;
    }

private:
    struct Heading {
        QString text;
        QStringList keys;
        ChapterIndexes chapters;
        bool isPart = false;
        std::optional<Division> division;
    };

    void learnHeading(const QString &text, const ChapterIndexes &chapters, bool isPart)
    {
        Heading heading{text.trimmed(), {}, chapters, isPart, readDivision(text)};
        for (const PhraseWord &word : splitPhrase(text))
            heading.keys.append(word.key);
        if (heading.keys.isEmpty())
            return;
        if (!isPart && divisionWords("chapter").contains(heading.keys.first()))
            m_nouns.insert(heading.keys.first());
        m_headings.append(heading);
    }

    [[nodiscard]] QString key(qsizetype at) const { return m_words.value(at).key; }

    [[nodiscard]] bool is(qsizetype at, const QString &kind) const
    {
        static const WordKinds kinds("lists/references.txt");
        return kinds.is(key(at), kind);
    }

    [[nodiscard]] bool isNoun(qsizetype at) const { return is(at, "scene") || m_nouns.contains(key(at)); }
    [[nodiscard]] bool isFigure(qsizetype at) const
    {
        return !key(at).isEmpty() && (key(at).front().isDigit() || key(at).front() == u'[');
    }

    [[nodiscard]] Range rangeOf(qsizetype first, qsizetype end) const
    {
        return m_words[first].range.united(m_words[end - 1].range);
    }

    /// The value of "third" or "3rd" before a noun in the singular, where "one" and "3" would be a count.
    [[nodiscard]] std::optional<int> ordinalAt(qsizetype at) const
    {
        static const QRegularExpression figure(R"(^(\d+)(?:st|nd|rd|th)$)");
        if (const auto match = figure.match(key(at)); match.hasMatch())
            return readNumber(match.captured(1));
        const bool isSpelt = divisionWords("number").contains(key(at).section(u'-', -1));
        return isSpelt && key(at) != u"one" && key(at - 1) != u"a" ? readNumber(key(at)) : std::nullopt;
    }

    // Each reader returns the index after what it has read, which is `at` if that is nothing.

    qsizetype readNumberAt(qsizetype at, Pick &pick) const
    {
        static const QRegularExpression dash("[-–]");
        const auto isNumber = [this](const QString &word) {
            return m_chapters.prints(word) || readNumber(word);
        };
        const bool takesTwo = !isFigure(at) && readNumber(key(at) + u' ' + key(at + 1));
        const QString word = takesTwo ? key(at) + u' ' + key(at + 1) : key(at);
        const QStringList ends = word.split(dash);
        if (!isNumber(word) && ends.size() == 2 && std::ranges::all_of(ends, isNumber))
            pick = {.number = ends[0], .lastNumber = ends[1]};
        else if (isNumber(word) || isFigure(at))
            pick = {.number = word};
        else
            return at;
        const qsizetype end = at + (takesTwo ? 2 : 1);
        pick.range = rangeOf(at, end);
        return end;
    }

    /// "scene 5", "chapters 3, 4 and 9", "scenes 2 to 6".
    qsizetype readNumbered(qsizetype at, ChapterPhrase &phrase) const
    {
        const bool isPlural = is(at, "scenes");
        // As in "the scene I wrote".
        const bool isPronoun = is(at - 1, "determiner") && (key(at + 1) == u"i" || key(at + 1) == u"one");
        Pick pick;
        qsizetype end = readNumberAt(at + 1, pick);
        if ((!isPlural && !isNoun(at)) || isPronoun || end == at + 1)
            return at;
        phrase.picks = {pick};
        while (isPlural || (isFigure(at + 1) && key(end) != u",")) {
            const bool runsOn = key(end) == u"–" || (isPlural && is(end, "to"));
            qsizetype next = end;
            while (is(next, "and") || is(next, "to") || key(next) == u"–")
                ++next;
            const qsizetype after = readNumberAt(next, pick);
            if (next == end || after == next || isFigure(next) != isFigure(at + 1) || key(next) == u"i")
                break;
            if (runsOn)
                phrase.picks.last().lastNumber = pick.number;
            else
                phrase.picks.append(pick);
            end = after;
        }
        return end;
    }

    /// "third scene", "this chapter", "last two scenes".
    qsizetype readOrdinal(qsizetype at, ChapterPhrase &phrase) const
    {
        const bool isCounted = is(at + 2, "scenes") && readNumber(key(at + 1)).value_or(0) > 0;
        if (!isCounted && !isNoun(at + 1))
            return at;
        const qsizetype end = at + (isCounted ? 3 : 2);
        Pick pick{.count = isCounted ? *readNumber(key(at + 1)) : 1, .range = rangeOf(at, end)};
        if (is(at, "first") || is(at, "last"))
            pick.by = is(at, "first") ? Pick::By::First : Pick::By::Last;
        else if (!isCounted && is(at, "this"))
            pick.by = Pick::By::Current;
        else if (!isCounted && ordinalAt(at))
            pick.number = QString::number(*ordinalAt(at));
        else
            return at;
        phrase.picks = {pick};
        return end;
    }

    /// A short title may as well be a name or a thing, so it counts only in quotation marks or brackets.
    [[nodiscard]] bool standsAt(const Heading &heading, qsizetype at) const
    {
        for (qsizetype i = 0; i < heading.keys.size(); ++i) {
            if (key(at + i) != heading.keys[i])
                return false;
        }
        if (heading.division && heading.division->kind != Division::Kind::Number)
            return true;
        const Range range = rangeOf(at, at + heading.keys.size());
        const bool isEnclosed = range.start > 0 && QStringView(u"(\"“‘«„").contains(m_text[range.start - 1])
                                && QStringView(u")\"”’»“?").contains(QStringView(m_text).mid(range.end, 1));
        return (isEnclosed && (heading.isPart || !heading.division))
               || (heading.keys.size() > 2 && range.of(m_text) == heading.text);
    }

    qsizetype readHeading(qsizetype at, ChapterPhrase &phrase) const
    {
        // The longest wins, and then a chapter over a part.
        const auto rankOf = [](const Heading &heading) { return 2 * heading.keys.size() + !heading.isPart; };
        qsizetype best = 0;
        for (const Heading &heading : m_headings) {
            if (rankOf(heading) < best || !standsAt(heading, at))
                continue;
            if (std::exchange(best, rankOf(heading)) < rankOf(heading))
                phrase.chapters.clear();
            phrase.chapters += heading.chapters;
        }
        const qsizetype end = at + best / 2;
        if (best % 2 == 1)
            phrase.picks = {{.by = Pick::By::Heading, .range = rangeOf(at, end)}};
        return end;
    }

    /// "Act 2", "book two", "second act", "last part".
    qsizetype readPart(qsizetype at, ChapterPhrase &phrase) const
    {
        const auto isPartWord = [this](qsizetype index) {
            return is(index, "part") || divisionWords("part").contains(key(index));
        };
        const bool isNumberAfter = isPartWord(at) && !(is(at - 1, "determiner") && key(at + 1) == u"i");
        if (!isNumberAfter && !isPartWord(at + 1))
            return at;
        const QString word = key(isNumberAfter ? at : at + 1);
        const auto value = isNumberAfter ? readNumber(key(at + 1)) : ordinalAt(at);
        for (const Heading &heading : m_headings) {
            if (!heading.isPart
                || !heading.keys.first(std::min<qsizetype>(2, heading.keys.size())).contains(word))
                continue;
            if (is(at, "last"))
                phrase.chapters = heading.chapters;
            else if (value && readNumber(heading.keys.value(heading.keys.first() == word ? 1 : 0)) == value)
                phrase.chapters += heading.chapters;
        }
        return phrase.chapters.isEmpty() ? at : at + 2;
    }

    const ChapterList &m_chapters;
    const QString &m_text;
    QList<PhraseWord> m_words;
    QList<Heading> m_headings;
    QSet<QString> m_nouns; ///< Such as "stave", if the headings use it.
};

} // namespace

QList<ChapterPhrase> findChapterPhrases(const ChapterList &chapters, const QString &text)
{
    return PhraseReader(chapters, text).read();
}

} // namespace stet::ask
