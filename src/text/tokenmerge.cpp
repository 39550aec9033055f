#include "text/tokenmerge.h"

#include "text/tokensplicer.h"
#include "text/worddiff.h"

namespace stet {
namespace {

QStringList caseFolded(QStringList keys)
{
    for (QString &key : keys)
        key = key.toCaseFolded();
    return keys;
}

/// A three-way merge on tokens: the quote is the base, and the replacement and the text its two heirs.
class Merge {
public:
    Merge(const Tokens &text, const Anchor &anchor, Tokens quote, const Tokens &replacement, Breaks breaks)
        : m_text(text),
          m_quote(std::move(quote)),
          m_new(replacement),
          m_breaks(breaks),
          m_places(m_quote.list.size(), -1)
    {
        std::vector<qsizetype> quotable;
        for (qsizetype i = 0; i < text.size(); ++i) {
            const auto holdsToken = [&](Range range) { return range.overlaps(text.list[i].range); };
            if (holdsToken(anchor.range) && std::ranges::none_of(anchor.elided, holdsToken))
                quotable.push_back(i);
        }
        if (quotable.empty())
            return;
        m_anchored = {quotable.front(), quotable.back() + 1};
        placeQuote(quotable);
        // A stop or comma that only the quote ends with may be one that the replacement goes on after.
        if (m_quote.size() > 1 && m_places.back() < 0 && isClosing(m_quote.list.back()) && m_new.size() > 0
            && m_new.list.back().key != m_quote.list.back().key) {
            m_quote.list.pop_back();
            m_places.pop_back();
        }
    }

    [[nodiscard]] std::vector<Splice> splices() const
    {
        std::vector<Splice> all;
        if (m_anchored.isEmpty())
            return all;
        Hunk done;
        for (const Hunk &hunk : changes()) {
            appendRespacings({{done.before.end, hunk.before.start}, {done.after.end, hunk.after.start}}, all);
            appendChange(hunk, all);
            done = hunk;
        }
        appendRespacings({{done.before.end, m_quote.size()}, {done.after.end, m_new.size()}}, all);
        return all;
    }

private:
    /// Finds each token of the quote in the text. A misquoted one stands for whatever is in its place.
    void placeQuote(const std::vector<qsizetype> &quotable)
    {
        QStringList keys;
        for (const qsizetype index : quotable)
            keys.append(m_text.list[index].key);
        std::vector<Hunk> hunks = diffSequences(caseFolded(m_quote.keys()), caseFolded(keys));
        hunks.push_back({{m_quote.size(), m_quote.size()}, {keys.size(), keys.size()}});
        qsizetype q = 0;
        qsizetype t = 0;
        for (const Hunk &hunk : hunks) {
            while (q < hunk.before.start)
                m_places[q++] = quotable[t++];
            for (; q < hunk.before.end; ++q) {
                const Token &quoted = m_quote.list[q];
                const auto end = quotable.begin() + hunk.after.end;
                const auto twin = std::find_if(quotable.begin() + t, end, [&](qsizetype index) {
                    return m_text.list[index].isWord == quoted.isWord;
                });
                if (twin != end && quoted.key != u"…") {
                    m_places[q] = *twin;
                    t = twin - quotable.begin() + 1;
                }
            }
            t = hunk.after.end;
        }
    }

    /// Models flatten dashes and primes as they copy, but do not make them out of hyphens and apostrophes by
    /// accident. So that is a change, though the keys are the same.
    [[nodiscard]] std::vector<Hunk> changes() const
    {
        QStringList keys = m_new.keys();
        std::vector<Hunk> hunks = diffSequences(m_quote.keys(), keys);
        hunks.push_back({{m_quote.size(), m_quote.size()}, {m_new.size(), m_new.size()}});
        Hunk done;
        for (const Hunk &hunk : hunks) {
            for (qsizetype q = done.before.end, i = done.after.end; q < hunk.before.start; ++q, ++i) {
                if (m_quote.textOf(q).size() == 1 && m_quote.textOf(q).front().unicode() < 0x80
                    && QStringView(u"–—−′″").contains(m_new.textOf(i)))
                    keys[i] = m_new.textOf(i).toString();
            }
            done = hunk;
        }
        return diffSequences(m_quote.keys(), keys);
    }

    /// The tokens of the text that a run of the quote stands for.
    [[nodiscard]] Range placeOf(Range quoted) const
    {
        std::optional<Range> place;
        for (qsizetype q = quoted.start; q < quoted.end; ++q) {
            if (m_places[q] >= 0)
                place = Range{place ? place->start : m_places[q], m_places[q] + 1};
        }
        if (place)
            return *place;
        const bool followsElision = quoted.start > 0 && m_quote.list[quoted.start - 1].key == u"…";
        if (followsElision && quoted.end < m_quote.size() && m_places[quoted.end] >= 0)
            return {m_places[quoted.end], m_places[quoted.end]};
        for (qsizetype q = quoted.start - 1; q >= 0; --q) {
            if (m_places[q] >= 0)
                return {m_places[q] + 1, m_places[q] + 1};
        }
        return {m_anchored.start, m_anchored.start};
    }

    /// What the replacement has before its token `index`. It says nothing about its own two ends.
    [[nodiscard]] std::optional<Spacing> newSpacing(qsizetype index) const
    {
        if (index <= 0 || index >= m_new.size())
            return {};
        return spacingOf(m_new.spaceBefore(index));
    }

    [[nodiscard]] std::optional<QString> newSpace(qsizetype index) const
    {
        return newSpacing(index) ? std::optional(m_new.spaceBefore(index).toString()) : std::nullopt;
    }

    /// Spaces added or removed between tokens that stay. Models space dashes and ellipses as they please.
    void appendRespacings(const Hunk &same, std::vector<Splice> &all) const
    {
        const auto isLoose = [this](qsizetype q) {
            return m_quote.list[q].key == u"-" || m_quote.list[q].key == u"…";
        };
        for (qsizetype i = 1; i < same.before.length(); ++i) {
            const qsizetype q = same.before.start + i;
            const QStringView quoted = m_quote.spaceBefore(q);
            const QStringView wanted = m_new.spaceBefore(same.after.start + i);
            const bool isLayout = std::max(spacingOf(quoted), spacingOf(wanted)) > Spacing::Space;
            if (!servesAs(quoted, wanted, m_breaks) && m_places[q] >= 0
                && (isLayout || (!isLoose(q) && !isLoose(q - 1))))
                all.push_back({.removed = {m_places[q], m_places[q]}, .spaceAfter = wanted.toString()});
        }
    }

    void appendChange(const Hunk &hunk, std::vector<Splice> &all) const
    {
        Splice splice{.removed = placeOf(hunk.before)};
        const bool atStart = hunk.after.start == 0 && splice.removed.start == m_anchored.start;
        const bool atEnd = hunk.after.end == m_new.size() && splice.removed.end == m_anchored.end;
        const Range added = withoutEchoes(hunk.after, atStart, atEnd);
        // The model is changing marks of its own, such as the stop that it put after a fragment.
        const bool isPhantom = splice.removed.isEmpty() && !hunk.before.isEmpty() && !hasWords(m_new, added);
        if (isPhantom || (splice.removed.isEmpty() && added.isEmpty()))
            return;

        for (qsizetype i = added.start; i < added.end; ++i)
            splice.added.push_back({inWritersStyle(i), newSpace(i), m_new.list[i].isStop()});
        // At the anchor's ends the replacement's neighbours may be marks that only the model has.
        const bool leads = splice.removed.start == m_anchored.start;
        const bool trails = splice.removed.end == m_anchored.end;
        if (leads && !added.isEmpty())
            splice.added.front().space =
                isClosing(m_new.list[added.start]) ? std::optional(QString()) : std::nullopt;
        if (!trails && !(leads && added.isEmpty()))
            splice.spaceAfter = newSpace(added.end);
        if (added.isEmpty() && trails)
            tidyAfterDeletion(splice);
        if (all.empty() || all.back().removed.end <= splice.removed.start)
            all.push_back(std::move(splice));
    }

    /// A replacement often runs on past its quote, repeating a full stop or words that are there already.
    [[nodiscard]] Range withoutEchoes(Range added, bool atStart, bool atEnd) const
    {
        const auto repeats = [this](qsizetype from, qsizetype at, qsizetype count) {
            if (at < 0 || at + count > m_text.size())
                return false;
            const auto first = m_new.list.begin() + from;
            return std::equal(first, first + count, m_text.list.begin() + at,
                              [](const Token &a, const Token &b) { return a.key == b.key; });
        };
        // A quotation mark that opens is no echo of one that closes.
        const auto joinsAlike = [this](qsizetype from, qsizetype at) {
            return !newSpacing(from)
                   || (newSpacing(from) == Spacing::None) == m_text.spaceBefore(at).isEmpty();
        };
        for (qsizetype count = added.length(); atStart && count > 0; --count) {
            if (repeats(added.start, m_anchored.start - count, count)
                && joinsAlike(added.start + count, m_anchored.start)) {
                added.start += count;
                break;
            }
        }
        for (qsizetype count = added.length(); atEnd && count > 0; --count) {
            if (repeats(added.end - count, m_anchored.end, count)
                && joinsAlike(added.end - count, m_anchored.end)) {
                added.end -= count;
                break;
            }
        }
        return added;
    }

    /// Takes the comma that a deleted phrase leaves stranded, and passes its capital on.
    void tidyAfterDeletion(Splice &splice) const
    {
        Range &removed = splice.removed;
        const auto keyAt = [this](qsizetype index) {
            return index >= 0 && index < m_text.size() ? m_text.list[index].key : QString();
        };
        const QString previous = keyAt(removed.start - 1);
        const bool opensSentence = m_text.textOf(removed.start).front().isUpper()
                                   && (previous.isEmpty() || QStringView(u".!?'").contains(previous)
                                       || m_text.spaceBefore(removed.start).count(u'\n') > 1);
        if (keyAt(removed.end) == u"," && (opensSentence || previous == u","))
            ++removed.end;
        if (const QString next = keyAt(removed.end);
            opensSentence && !next.isEmpty() && next.front().isLower()) {
            QString word = m_text.textOf(removed.end++).toString();
            splice.added.push_back({word.replace(0, 1, word.front().toTitleCase())});
        }
    }

    /// Curls a straight quotation mark where the writer's own are curly.
    [[nodiscard]] QString inWritersStyle(qsizetype index) const
    {
        QString text = m_new.textOf(index).toString();
        const bool isCurly =
            std::ranges::any_of(m_text.text, [](QChar c) { return QStringView(u"‘’“”").contains(c); });
        if (!isCurly || (text != u"'" && text != u"\""))
            return text;
        const bool touchesNext = newSpacing(index + 1) == Spacing::None;
        const bool opens =
            touchesNext
            && (newSpacing(index) != Spacing::None
                || (m_new.list[index + 1].isWord && QStringView(u"([-").contains(m_new.list[index - 1].key)));
        if (text == u"'")
            return QChar(opens ? u'‘' : u'’');
        return QChar(opens ? u'“' : u'”');
    }

    [[nodiscard]] static bool hasWords(const Tokens &tokens, Range run)
    {
        return std::any_of(tokens.list.begin() + run.start, tokens.list.begin() + run.end,
                           std::mem_fn(&Token::isWord));
    }

    [[nodiscard]] static bool isClosing(const Token &token)
    {
        return token.key.size() == 1 && QStringView(u",.;:!?)").contains(token.key);
    }

    const Tokens &m_text;
    Tokens m_quote;
    const Tokens &m_new;
    Breaks m_breaks;
    std::vector<qsizetype> m_places; ///< For each token of the quote, its index in the text, or -1.
    Range m_anchored;                ///< Token indexes.
};

} // namespace

QString mergeWording(const Tokens &text, const Anchor &anchor, const Tokens &quote, const Tokens &replacement)
{
    const bool hasLines = std::ranges::any_of(replacement.list, [&](const Token &token) {
        return spacingOf(token.space.of(replacement.text)) == Spacing::LineBreak;
    });
    const Breaks breaks = hasLines ? Breaks::Meant : Breaks::Wraps;
    return spliceTokens(text, Merge(text, anchor, quote, replacement, breaks).splices(), breaks);
}

} // namespace stet
