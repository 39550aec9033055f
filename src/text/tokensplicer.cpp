#include "text/tokensplicer.h"

#include "text/characters.h"

#include <ranges>

namespace stet {
namespace {

using Side = InlineMark::Side;

QString plainSpace(Spacing spacing)
{
    if (spacing == Spacing::None)
        return {};
    return spacing == Spacing::Space ? QString(" ") : QString("\n\n");
}

/// Writes the text out again from left to right, leaving out and putting in tokens on the way.
class Splicer {
public:
    explicit Splicer(const Tokens &tokens) : m_tokens(tokens) {}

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
            start = mark.side == Side::Opens && mark.range.end == start ? mark.range.start : start;
        return start;
    }

    [[nodiscard]] qsizetype endOfToken(qsizetype index) const
    {
        qsizetype end = index < 0 ? 0 : m_tokens.list[index].range.end;
        for (const InlineMark &mark : m_tokens.marks)
            end = mark.side == Side::Closes && mark.range.start == end ? mark.range.end : end;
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
        const bool opens = mark.side == Side::Opens;
        const InlineMark &opening = opens ? mark : m_tokens.marks[mark.partner];
        const InlineMark &closing = opens ? m_tokens.marks[mark.partner] : mark;
        QString &kept = opens ? marks.beforeAdded : marks.afterAdded;
        // An address cannot be typed back from memory, so one link passes to the new words.
        const bool passesOn = replaces(splice) && opening.range.of(m_tokens.text).endsWith(u'[')
                              && !kept.contains(opens ? u'[' : u']');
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
            else if (mark.side == Side::Opens)
                (leads(mark, splice) ? marks.beforeAdded : marks.beforeNext) += text;
            else
                (trails(mark, splice) || text.startsWith(u"[^") ? marks.afterAdded : marks.afterPrevious) +=
                    text;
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

    /// One space for each added word and one for the token after them, reusing the text's own.
    [[nodiscard]] QStringList chooseSpaces(const Splice &splice) const
    {
        const Range removed = splice.removed;
        const auto fitting = [](const QString &own, std::optional<Spacing> wanted) {
            return !wanted || spacingOf(own) == *wanted ? own : plainSpace(*wanted);
        };
        QStringList spaces;
        for (const Splice::Word &word : splice.added) {
            const qsizetype index = removed.start + spaces.size();
            spaces.append(
                fitting(index < removed.end || !word.spacing ? spaceBefore(index) : QString(), word.spacing));
        }
        const bool deletes = splice.added.empty() && !removed.isEmpty();
        const bool movedAhead = removed.isEmpty() && !splice.added.empty() && !splice.added.front().spacing;
        const QString last = deletes ? spaceOverGap(removed) : spaceBefore(removed.end);
        spaces.append(fitting(movedAhead ? QString() : last, splice.spacingAfter));

        // A wrap among the removed words passes to a plain space, so that lines keep their length.
        const auto isWrap = [](const QString &space) { return space.contains(u'\n'); };
        for (qsizetype i = removed.start; i <= removed.end && std::ranges::none_of(spaces, isWrap); ++i) {
            const qsizetype plain = spaces.lastIndexOf(QString(u' '));
            if (const QString own = spaceBefore(i);
                plain >= 0 && isWrap(own) && spacingOf(own) == Spacing::Space)
                spaces[plain] = own;
        }
        return spaces;
    }

    const Tokens &m_tokens;
    QString m_output;
    qsizetype m_done = 0;
};

} // namespace

QString spliceTokens(const Tokens &tokens, const std::vector<Splice> &splices)
{
    Splicer splicer(tokens);
    for (const Splice &splice : splices)
        splicer.apply(splice);
    return splicer.finish();
}

} // namespace stet
