#include "ui/notes/excerpt.h"

#include "base/tr.h"
#include "manuscript/linehabits.h"
#include "manuscript/markdown.h"
#include "manuscript/quietmarks.h"
#include "text/characters.h"

namespace stet {
namespace {

/// The lines of `range`, and in hard-wrapped text one more on each side.
Range linesAndWrapsAround(QStringView text, Range range)
{
    constexpr qsizetype longestWrapped = 130;
    const auto isWrap = [text](qsizetype position) {
        return position > 0 && position < text.size() && breaksParagraphLine(text, position)
               && linesAround(text, {position, position}).length() <= longestWrapped;
    };
    const Range lines = linesAround(text, range);
    return linesAround(text,
                       {lines.start - int(isWrap(lines.start - 1)), lines.end + int(isWrap(lines.end))});
}

/// Widens `core` by about `context` on each side, to whole words, within `lines`.
Range withContext(QStringView text, Range core, qsizetype context, Range lines)
{
    Range passage = snapToGraphemes(text, core.widened(context).clampedTo(lines));
    while (passage.start < core.start && passage.start > lines.start && !text[passage.start - 1].isSpace()
           && !isUnspaced(codePointAt(text, passage.start)))
        ++passage.start;
    while (passage.end > core.end && passage.end < lines.end && !text[passage.end].isSpace()
           && !isUnspaced(codePointBefore(text, passage.end)))
        --passage.end;
    return passage;
}

/// A text without its quiet marks, and with the emphasis that they stood for.
class Unmarked {
public:
    explicit Unmarked(QStringView marked) : Unmarked(marked, cutsOf(marked)) {}

    [[nodiscard]] Range map(Range range) const { return m_mapper.map(range); }
    [[nodiscard]] QString wordsAt(Range range) const { return map(range).of(m_text).toString(); }

    /// `edits` count in the text without its marks.
    [[nodiscard]] DiffText show(Range passage, const Edits &edits = {}) const
    {
        DiffText diff;
        diff.append(m_text, map(passage), edits, m_looks);
        return diff;
    }

private:
    Unmarked(QStringView marked, const Edits &cuts) : m_text(applyEdits(marked, cuts)), m_mapper(cuts)
    {
        for (const StyledRun &run : styleParagraph(marked).runs) {
            if (run.styles.testFlag(Style::Emphasis))
                m_looks.append({map(run.range), DiffText::Look::Italic});
            if (run.styles.testFlag(Style::Strong))
                m_looks.append({map(run.range), DiffText::Look::Bold});
        }
    }

    static Edits cutsOf(QStringView marked)
    {
        Edits cuts;
        for (const QuietMark &mark : findQuietMarks(marked))
            cuts.append({mark.range, {}});
        return cuts;
    }

    QString m_text;
    RangeMapper m_mapper;
    QList<DiffText::Span> m_looks;
};

} // namespace

Excerpt::Excerpt(QStringView text, Range words, Edits edits, qsizetype context)
{
    constexpr qsizetype farthestPartner = 1500;
    const Range lines = linesAndWrapsAround(text, words);
    const Range passage = withContext(text, words, context, lines);
    const Range around = snapToGraphemes(text, passage.widened(farthestPartner).clampedTo(lines));
    m_text = around.of(text);
    m_passage = passage.shifted(-around.start);
    m_edits = shiftEdits(std::move(edits), -around.start);
    m_goesOnBefore = context > 0 && passage.start > lines.start;
    m_goesOnAfter = context > 0 && passage.end < lines.end;
}

Excerpt Excerpt::of(const TrackedNote &tracked, QStringView text, qsizetype context)
{
    constexpr qsizetype longestQuote = 200;
    const Note &note = tracked.note;
    const QStringView source = tracked.isLive() ? text : note.words;
    const Range words = tracked.isLive() ? note.range : wholeOf(source);
    const Edits edits = shiftEdits(note.edits, words.start);
    if (!edits.isEmpty())
        return {source, spanOfEdits(edits), edits, context};
    Excerpt quote(source, {words.start, std::min(words.end, words.start + longestQuote)}, {}, 0);
    quote.m_goesOnAfter = words.length() > longestQuote;
    return quote;
}

Excerpt Excerpt::whole(const TrackedNote &tracked, QStringView text)
{
    const Note &note = tracked.note;
    return tracked.isLive() ? Excerpt(text, note.range, note.editsInText(), 0)
                            : Excerpt(note.words, wholeOf(note.words), note.edits, 0);
}

bool Excerpt::isHeavy() const
{
    constexpr qsizetype fewWords = 25;
    qsizetype removed = 0;
    qsizetype added = 0;
    for (const Edit &edit : m_edits) {
        if (edit.text.count(u'*') + edit.text.count(u'_')
            != edit.range.of(m_text).count(u'*') + edit.range.of(m_text).count(u'_'))
            return true;
        removed += edit.range.length();
        added += edit.text.size();
    }
    if (m_edits.size() < 2)
        return std::min(removed, added) > fewWords;
    const qsizetype span = spanOfEdits(m_edits).length();
    return removed > 0 && added > 0 && removed + added > fewWords && (removed + added) * 3 > span;
}

DiffText Excerpt::changes() const
{
    const Unmarked old(m_text);
    const Unmarked fresh(applyEdits(m_text, m_edits));
    Edits edits;
    const QList<Range> written = rangesAfter(m_edits);
    for (qsizetype i = 0; i < m_edits.size(); ++i)
        edits.append({old.map(m_edits[i].range), fresh.wordsAt(written[i])});
    return withEllipses(old.show(m_passage, edits));
}

DiffText Excerpt::before() const
{
    return withEllipses(Unmarked(m_text).show(m_passage));
}

DiffText Excerpt::after() const
{
    const QString edited = applyEdits(m_text, m_edits);
    return withEllipses(
        Unmarked(edited).show({m_passage.start, m_passage.end + edited.size() - m_text.size()}));
}

DiffText Excerpt::withEllipses(DiffText diff) const
{
    if (m_goesOnBefore) {
        diff.text.prepend(u'…');
        for (DiffText::Span &span : diff.spans)
            span.range = span.range.shifted(1);
    }
    if (m_goesOnAfter)
        diff.text += u'…';
    return diff;
}

QString spokenExcerpt(const Note &note)
{
    const QString words = withoutQuietMarks(note.words).simplified();
    if (const auto replacement = note.replacement())
        return Tr::tr("Change “%1” to “%2”.").arg(words, withoutQuietMarks(*replacement).simplified());
    return Tr::tr("On “%1”.").arg(words);
}

} // namespace stet
