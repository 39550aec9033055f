#include "formats/docx/commentmarks.h"

#include <limits>
#include <set>

namespace stet::docx {
namespace {

struct CommentMark {
    /// At one position, the order in which marks are written.
    enum class Side { End, Start, EndOfEmpty };

    qsizetype position = 0;
    Side side = Side::Start;
    qsizetype comment = 0;

    friend auto operator<=>(const CommentMark &, const CommentMark &) = default;
};

class CommentMarker {
public:
    explicit CommentMarker(const QList<rich::Comment> &comments)
    {
        using Side = CommentMark::Side;
        for (qsizetype i = 0; i < comments.size(); ++i) {
            const Range range = comments[i].range.value_or(Range());
            m_marks.append({range.start, Side::Start, i});
            m_marks.append({range.end, range.isEmpty() ? Side::EndOfEmpty : Side::End, i});
        }
        std::ranges::sort(m_marks);
    }

    [[nodiscard]] QList<qsizetype> positions() const
    {
        QList<qsizetype> all;
        for (const CommentMark &mark : m_marks)
            all.append(mark.position);
        return all;
    }

    void mark(rich::Paragraph &paragraph, const rich::Paragraph *next)
    {
        for (const rich::Run &run : std::exchange(paragraph.runs, {})) {
            addUpTo(run.position, paragraph);
            paragraph.runs.append(run);
        }
        addUpTo(next ? paragraph.end : std::numeric_limits<qsizetype>::max(), paragraph);
        if (!next)
            return;
        // Closing markup lies past the mark, and must not carry a comment over into the next paragraph.
        const qsizetype nextStart = next->runs.isEmpty() ? next->end : next->runs.first().position;
        while (!paragraph.tracking.isTracked() && !m_marks.isEmpty() && m_marks.first().position <= nextStart
               && m_marks.first().side == CommentMark::Side::End)
            add(m_marks.takeFirst(), paragraph);
        // The body and the footnotes go to different parts.
        while (next->format.footnote != paragraph.format.footnote && !m_open.empty())
            add({.side = CommentMark::Side::End, .comment = *m_open.begin()}, paragraph);
    }

private:
    void addUpTo(qsizetype position, rich::Paragraph &paragraph)
    {
        while (!m_marks.isEmpty() && m_marks.first().position <= position)
            add(m_marks.takeFirst(), paragraph);
    }

    void add(const CommentMark &mark, rich::Paragraph &paragraph)
    {
        using Kind = rich::Run::Kind;
        const bool starts = mark.side == CommentMark::Side::Start;
        if (starts ? m_open.insert(mark.comment).second : m_open.erase(mark.comment) > 0)
            paragraph.runs.append({.kind = starts ? Kind::CommentStart : Kind::CommentEnd,
                                   .target = QString::number(mark.comment)});
    }

    QList<CommentMark> m_marks; ///< Those still to be placed.
    std::set<qsizetype> m_open;
};

} // namespace

rich::Paragraphs withCommentMarks(rich::Paragraphs paragraphs, const QList<rich::Comment> &comments)
{
    if (paragraphs.isEmpty())
        paragraphs.emplaceBack();
    CommentMarker marker(comments);
    rich::splitRuns(paragraphs, marker.positions());
    for (qsizetype i = 0; i < paragraphs.size(); ++i)
        marker.mark(paragraphs[i], i + 1 < paragraphs.size() ? &paragraphs[i + 1] : nullptr);
    return paragraphs;
}

} // namespace stet::docx
