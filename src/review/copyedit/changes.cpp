#include "review/copyedit/changes.h"

#include "base/json.h"
#include "checks/prose.h"
#include "checks/wordset.h"
#include "llm/modeltext.h"
#include "review/copyedit/stretches.h"
#include "review/copyedit/wordpairs.h"
#include "text/worddiff.h"

#include <cmath>
#include <limits>

namespace stet {
namespace {

/// A text as words and marks, without its quotation marks.
class Wording {
public:
    explicit Wording(const QString &text) : m_text(text)
    {
        const Prose prose(text, {Block{wholeOf(text)}});
        bool isInSingleQuotes = false;
        for (qsizetype i = 0; i < prose.size(); ++i) {
            const Term &term = prose[i];
            const bool isSingle = term.key == u"'";
            // Or it would be lost among them: "the girls' room".
            if (isSingle && !isInSingleQuotes && !term.followsSpace && prose[i - 1].key.endsWith(u's')
                && prose[i + 1].isWord())
                m_ranges.last().end = term.range.end;
            else if (isSingle)
                isInSingleQuotes = term.followsSpace || prose[i - 1].key == u"\"";
            else if (!term.isBreak() && term.key != u"\"")
                m_ranges.append(term.range);
        }
    }

    [[nodiscard]] qsizetype size() const { return m_ranges.size(); }
    [[nodiscard]] QString operator[](qsizetype index) const { return textOf(only(index)); }
    [[nodiscard]] bool isMark(qsizetype index) const
    {
        return !m_text[m_ranges[index].start].isLetterOrNumber();
    }
    [[nodiscard]] QString textOf(Phrase phrase) const { return rangeOf(phrase).of(m_text).toString(); }
    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] qsizetype endBefore(qsizetype index) const
    {
        return index > 0 ? m_ranges[index - 1].end : 0;
    }

    [[nodiscard]] Range rangeOf(Phrase phrase) const
    {
        return {phrase.isEmpty() ? endBefore(phrase.start) : m_ranges[phrase.start].start,
                endBefore(phrase.end)};
    }

    [[nodiscard]] QStringList list() const
    {
        QStringList all;
        for (qsizetype i = 0; i < size(); ++i)
            all.append((*this)[i]);
        return all;
    }

private:
    QString m_text;
    QList<Range> m_ranges;
};

/// Whether a token would have gone through the letters that both texts share, and on into the source's own or
/// to the end of its word.
bool keepsSource(const QString &token, QStringView shared, QStringView unwritten)
{
    const QString text = withStraightQuotes(token);
    if (!text.startsWith(shared))
        return false;
    const QStringView beyond = QStringView(text).sliced(shared.size());
    if (unwritten.isEmpty())
        return beyond.isEmpty() || text.startsWith(u'<'); // The end of the reply.
    return beyond.isEmpty() ? !shared.isEmpty() && !unwritten.front().isLetter()
                            : unwritten.startsWith(beyond);
}

class Comparison {
public:
    Comparison(const QString &sent, const ModelReply &reply)
        : m_source(sent),
          m_copy(withStraightQuotes(restoreSpecialTokens(reply.text))),
          m_choices(reply.choices)
    {
        QString tokens;
        for (const TokenChoice &choice : reply.choices)
            tokens += choice.written.text;
        m_tokens = withStraightQuotes(tokens);
        m_toTokens = diffWords(m_copy.text(), m_tokens);
    }

    [[nodiscard]] CopiedStretch result() const
    {
        const std::vector<Hunk> hunks = diffSequences(m_source.list(), m_copy.list());
        qsizetype lost = 0;
        qsizetype added = 0;
        QList<Step> steps;
        for (const Hunk &hunk : hunks) {
            const QList<Step> own = split(hunk);
            if (isRewording(own)) {
                lost += hunk.before.length();
                added += hunk.after.length();
            }
            steps += own;
        }
        if (2 * lost > m_source.size() || added > 2 * m_source.size() + 10)
            return {};
        CopiedStretch copied{.isCopy = true, .doubts = doubts()};
        for (const Step &step : std::as_const(steps)) {
            const bool isMoved = std::ranges::any_of(std::as_const(steps), [&](const Step &other) {
                return undoes(step, other) || undoes(other, step);
            });
            copied.changes.append({m_source.rangeOf(step.before), m_copy.textOf(step.after), marginOf(step),
                                   step.isInRewording || isMoved});
        }
        return copied;
    }

private:
    struct Step : Hunk {
        bool isInRewording = false;
    };

    static bool isRewording(const QList<Step> &steps) { return steps.first().isInRewording; }

    [[nodiscard]] bool isOnMark(const Hunk &step) const
    {
        return step.before.isEmpty() ? m_copy.isMark(step.after.start) : m_source.isMark(step.before.start);
    }

    /// Whether one takes out the word that the other puts in.
    [[nodiscard]] bool undoes(const Step &cut, const Step &put) const
    {
        return cut.after.isEmpty() && put.before.isEmpty() && !isOnMark(cut)
               && keyOf(m_source.textOf(cut.before)) == keyOf(m_copy.textOf(put.after));
    }

    /// Pairs the words that look alike, so that a correction can be taken out of the rewording around it.
    [[nodiscard]] QList<Step> split(Hunk hunk) const
    {
        const QString was = m_source.textOf(hunk.before);
        // "Kinda" is not mended by half of "kind of".
        const bool isSpeltOut = hunk.before.length() == 1 && hunk.after.length() == 2
                                && !m_copy.isMark(hunk.after.start + 1)
                                && was.startsWith(m_copy[hunk.after.start]);
        if (isSpeltOut || areJoinedDifferently(was, m_copy.textOf(hunk.after)))
            return {{hunk}};
        QList<Step> steps;
        const auto addBetween = [&](Phrase before, Phrase after) {
            if (before.length() == 1 && after.length() == 1
                && m_source.isMark(before.start) == m_copy.isMark(after.start)) {
                steps.append(Step{{before, after}});
                return;
            }
            for (qsizetype i = before.start; i < before.end; ++i)
                steps.append(Step{{only(i), {after.start, after.start}}});
            for (qsizetype j = after.start; j < after.end; ++j)
                steps.append(Step{{{before.end, before.end}, only(j)}});
        };
        for (qsizetype i = hunk.before.start; i < hunk.before.end; ++i) {
            for (qsizetype j = hunk.after.start; j < hunk.after.end && !m_source.isMark(i); ++j) {
                if (lookAlike(keyOf(m_source[i]), keyOf(m_copy[j]))) {
                    addBetween({hunk.before.start, i}, {hunk.after.start, j});
                    steps.append(Step{{only(i), only(j)}});
                    hunk = {{i + 1, hunk.before.end}, {j + 1, hunk.after.end}};
                    break;
                }
            }
        }
        addBetween(hunk.before, hunk.after);

        const auto isOnWord = [this](const Step &step) { return !isOnMark(step); };
        const auto word = std::ranges::find_if(std::as_const(steps), isOnWord);
        const bool isReworded = std::ranges::count_if(steps, isOnWord) > 1 || steps.size() > 3
                                || (word != steps.cend() && steps.size() > 1
                                    && (word->before.isEmpty() || word->after.isEmpty()));
        for (Step &step : steps)
            step.isInRewording = isReworded;
        return steps;
    }

    [[nodiscard]] std::optional<QList<qsizetype>> doubts() const
    {
        if (m_choices.isEmpty())
            return {};
        const RangeMapper toSource(diffWords(m_tokens, m_source.text()));
        QList<qsizetype> places;
        qsizetype end = 0;
        for (const TokenChoice &choice : m_choices) {
            end += choice.written.text.size();
            if (choice.written.logProbability < std::log(0.5))
                places.append(toSource.map({end, end}).start);
        }
        return places;
    }

    /// By how much the copy's tokens beat those that would have kept the source. The choice may be made
    /// before the letters part: "add" is written in place of "adds", though it begins it.
    [[nodiscard]] std::optional<double> marginOf(const Hunk &step) const
    {
        if (m_choices.isEmpty())
            return {};
        const QStringView source = QStringView(m_source.text()).sliced(m_source.endBefore(step.before.start));
        const QStringView copy = QStringView(m_copy.text()).sliced(m_copy.endBefore(step.after.start));
        const qsizetype same = std::ranges::mismatch(source, copy).in1 - source.begin();
        const QStringView unwritten = source.sliced(same);
        const qsizetype parting = m_copy.endBefore(step.after.start) + same;
        const qsizetype partingInTokens = mapRange({parting, parting}, m_toTokens).start;

        double margin = std::numeric_limits<double>::max();
        qsizetype start = 0;
        for (const TokenChoice &choice : m_choices) {
            const QStringView shared =
                Range{start, partingInTokens}.clampedTo(wholeOf(m_tokens)).of(m_tokens);
            const auto rival = std::ranges::find_if(choice.likeliest, [&](const TokenChoice::Token &token) {
                return token.text != choice.written.text && keepsSource(token.text, shared, unwritten);
            });
            if (rival != choice.likeliest.end())
                margin = std::min(margin, choice.written.logProbability - rival->logProbability);
            start += choice.written.text.size();
            if (start <= partingInTokens)
                continue;
            if (choice.likeliest.size() < 2)
                return {};
            // If copying is not among the likeliest, it is at most as likely as the last of them.
            return std::min(margin, choice.written.logProbability - choice.likeliest.last().logProbability);
        }
        return 0; // The copy stops short.
    }

    Wording m_source;
    Wording m_copy;
    const QList<TokenChoice> &m_choices;
    QString m_tokens;
    Edits m_toTokens; ///< The tokens may have more than the text, or only halves of some characters.
};

} // namespace

bool CopiedStretch::vouchesFor(Range words) const
{
    return doubts && std::ranges::none_of(*doubts, [=](qsizetype end) { return words.contains(end - 1); })
           && std::ranges::none_of(changes,
                                   [=](const CopyChange &change) { return change.range.overlaps(words); });
}

QByteArray CopiedStretch::pack() const
{
    Json list = Json::array();
    for (const CopyChange &change : changes)
        list.push_back({change.range.start, change.range.end, change.text,
                        change.margin ? Json(*change.margin) : Json(), change.isInRewording});
    return toBytes({{"copy", isCopy}, {"changes", list}, {"doubts", doubts ? Json(*doubts) : Json()}});
}

std::optional<CopiedStretch> CopiedStretch::unpack(const QByteArray &bytes)
{
    try {
        const Json json = Json::parse(bytes);
        CopiedStretch copied{.isCopy = json.at("copy").get<bool>()};
        if (json.at("doubts").is_array())
            copied.doubts = json.at("doubts").get<QList<qsizetype>>();
        for (const Json &change : json.at("changes")) {
            copied.changes.append(
                {{change.at(0).get<qsizetype>(), change.at(1).get<qsizetype>()},
                 change.at(2).get<QString>(),
                 change.at(3).is_null() ? std::nullopt : std::optional(change.at(3).get<double>()),
                 change.at(4).get<bool>()});
        }
        return copied;
    } catch (const std::exception &) {
        return {}; // The stretch is read again.
    }
}

CopiedStretch compareCopy(const QString &sent, const ModelReply &reply)
{
    return Comparison(sent, reply).result();
}

} // namespace stet
