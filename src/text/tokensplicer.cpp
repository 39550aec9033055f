#include "text/tokensplicer.h"

#include "text/characters.h"

#include <ranges>

namespace stet {
namespace {

/// Writes the text out again from left to right, leaving out and putting in tokens on the way.
class Splicer {
public:
    Splicer(const Tokens &tokens, Breaks breaks) : m_tokens(tokens), m_breaks(breaks) {}

    void apply(const Splice &splice)
    {
        const Range removed = splice.removed;
        copyUpTo(endOfToken(removed.start - 1));
        const Range area{m_done, removed.end < m_tokens.size() ? startOfToken(removed.end)
                                                               : endOfToken(removed.end - 1)};
        const Marks marks = survivingMarks(area, splice);
        QStringList spaces = chooseSpaces(splice);

        m_output += marks.afterPrevious;
        for (size_t i = 0; i < splice.added.size(); ++i) {
            m_output += spaces.takeFirst();
            if (i == 0)
                m_output += marks.beforeAdded;
            m_output += splice.added[i].text;
        }
        m_output += marks.afterAdded + spaces.takeFirst() + marks.beforeNext;
        m_done = area.end;
    }

    [[nodiscard]] QString finish()
    {
        copyUpTo(m_tokens.text.size());
        return m_output;
    }

private:
    struct Marks {
        QString afterPrevious;
        QString beforeAdded;
        QString afterAdded;
        QString beforeNext;
    };

    void copyUpTo(qsizetype position)
    {
        if (position > m_done)
            m_output += Range{std::exchange(m_done, position), position}.of(m_tokens.text);
    }

    /// A token's edges, with the marks that cling to it.
    [[nodiscard]] qsizetype startOfToken(qsizetype index) const
    {
        qsizetype start = m_tokens.list[index].range.start;
        for (const InlineMark &mark : std::views::reverse(m_tokens.marks))
            start =
                mark.side == InlineMark::Side::Opens && mark.range.end == start ? mark.range.start : start;
        return start;
    }

    [[nodiscard]] qsizetype endOfToken(qsizetype index) const
    {
        qsizetype end = index < 0 ? 0 : m_tokens.list[index].range.end;
        for (const InlineMark &mark : m_tokens.marks)
            end = mark.side == InlineMark::Side::Closes && mark.range.start == end ? mark.range.end : end;
        return end;
    }

    [[nodiscard]] static bool replaces(const Splice &splice)
    {
        return !splice.removed.isEmpty() && !splice.added.empty();
    }

    [[nodiscard]] bool leads(const InlineMark &mark, const Splice &splice) const
    {
        return replaces(splice) && mark.range.end <= m_tokens.list[splice.removed.start].range.start;
    }

    [[nodiscard]] bool trails(const InlineMark &mark, const Splice &splice) const
    {
        return replaces(splice) && mark.range.start >= m_tokens.list[splice.removed.end - 1].range.end;
    }

    /// One half of a pair that lies wholly in what is replaced.
    void keepPairedMark(const InlineMark &mark, const Splice &splice, Marks &marks) const
    {
        const bool opens = mark.side == InlineMark::Side::Opens;
        const InlineMark &opening = opens ? mark : m_tokens.marks[mark.partner];
        const InlineMark &closing = opens ? m_tokens.marks[mark.partner] : mark;
        QString &kept = opens ? marks.beforeAdded : marks.afterAdded;
        // An address cannot be typed back from memory, so one link passes to the new words.
        const bool passesOn =
            replaces(splice) && mark.kind == InlineMark::Kind::Link && !kept.contains(opens ? u'[' : u']');
        if (passesOn || (leads(opening, splice) && trails(closing, splice)))
            kept += mark.range.of(m_tokens.text);
    }

    [[nodiscard]] Marks survivingMarks(Range area, const Splice &splice) const
    {
        Marks marks;
        for (const InlineMark &mark : m_tokens.marks) {
            if (!area.contains(mark.range))
                continue;
            const QStringView text = mark.range.of(m_tokens.text);
            if (mark.partner >= 0 && area.contains(m_tokens.marks[mark.partner].range))
                keepPairedMark(mark, splice, marks);
            else if (mark.side == InlineMark::Side::Opens)
                (leads(mark, splice) ? marks.beforeAdded : marks.beforeNext) += text;
            else
                (trails(mark, splice) || mark.isAside() ? marks.afterAdded : marks.afterPrevious) += text;
        }
        return marks;
    }

    [[nodiscard]] QString spaceBefore(qsizetype index) const
    {
        return index < m_tokens.size() ? m_tokens.spaceBefore(index).toString() : QString();
    }

    /// What parts the neighbours of a run that is deleted.
    [[nodiscard]] QString spaceOverGap(Range removed) const
    {
        QString left = spaceBefore(removed.start);
        const QString right = spaceBefore(removed.end);
        if (removed.start == 0)
            return left;
        if (removed.end == m_tokens.size())
            return {};
        if (spacingOf(left) == Spacing::ParagraphBreak || spacingOf(right) == Spacing::ParagraphBreak)
            return spacingOf(left) == Spacing::ParagraphBreak ? left : right;
        const bool beginsWithWord = m_tokens.list[removed.start].isWord;
        const bool endsWithWord = m_tokens.list[removed.end - 1].isWord;
        if ((left.isEmpty() && beginsWithWord) || (right.isEmpty() && endsWithWord))
            return {};
        return left.isEmpty() || right.contains(u'\n') ? right : left;
    }

    /// A line break after a stop may end a paragraph or a speech, so it cannot pass into a sentence.
    [[nodiscard]] bool endsLine(qsizetype index) const
    {
        return index > 0 && spacingOf(spaceBefore(index)) == Spacing::LineBreak
               && m_tokens.list[index - 1].isStop();
    }

    /// One space for each added word and one for the token after them, reusing the text's own.
    [[nodiscard]] QStringList chooseSpaces(const Splice &splice) const
    {
        const Range removed = splice.removed;
        QStringList spaces;
        const auto append = [&](const QString &own, qsizetype from, const std::optional<QString> &wanted) {
            const bool followsStop =
                spaces.isEmpty() ? from == removed.start : splice.added[spaces.size() - 1].isStop;
            const Breaks breaks = endsLine(from) && !followsStop ? Breaks::Meant : m_breaks;
            spaces.append(!wanted || servesAs(own, *wanted, breaks) ? own : *wanted);
        };
        for (const Splice::Word &word : splice.added) {
            const qsizetype index = removed.start + spaces.size();
            append(index < removed.end || !word.space ? spaceBefore(index) : QString(), index, word.space);
        }
        const bool deletes = splice.added.empty() && !removed.isEmpty();
        const bool movedAhead = removed.isEmpty() && !splice.added.empty() && !splice.added.front().space;
        const QString last = deletes ? spaceOverGap(removed) : spaceBefore(removed.end);
        append(movedAhead ? QString() : last, removed.end, splice.spaceAfter);
        if (m_breaks == Breaks::Wraps)
            passOnWrap(splice, spaces);
        return spaces;
    }

    /// A wrap among the removed words passes to a plain space, so that lines keep their length.
    void passOnWrap(const Splice &splice, QStringList &spaces) const
    {
        if (std::ranges::any_of(spaces, [](const QString &space) { return space.contains(u'\n'); }))
            return;
        for (qsizetype i = splice.removed.start; i <= splice.removed.end; ++i) {
            if (spacingOf(spaceBefore(i)) != Spacing::LineBreak)
                continue;
            for (qsizetype to = spaces.size() - 1; to >= 0; --to) {
                const bool followsStop = to > 0 ? splice.added[to - 1].isStop : i == splice.removed.start;
                if (spaces[to] == u" " && (followsStop || !endsLine(i))) {
                    spaces[to] = spaceBefore(i);
                    return;
                }
            }
        }
    }

    const Tokens &m_tokens;
    Breaks m_breaks;
    QString m_output;
    qsizetype m_done = 0;
};

} // namespace

bool servesAs(QStringView own, QStringView wanted, Breaks breaks)
{
    const auto isPlain = [wanted](QChar plain) { return wanted.count(plain) == wanted.size(); };
    if (!isPlain(u' ') && !isPlain(u'\n')) // An indent, a hard break or a no-break space.
        return own == wanted;
    const bool isWrap = breaks == Breaks::Wraps && spacingOf(own) == Spacing::LineBreak;
    return spacingOf(own) == spacingOf(wanted) || (isWrap && spacingOf(wanted) == Spacing::Space);
}

QString spliceTokens(const Tokens &tokens, const std::vector<Splice> &splices, Breaks breaks)
{
    Splicer splicer(tokens, breaks);
    for (const Splice &splice : splices)
        splicer.apply(splice);
    return splicer.finish();
}

} // namespace stet
