#pragma once

#include "formats/docx/storyreader.h"
#include "formats/rtf/rtfgroup.h"

namespace stet::rtf {

/// Gathers the paragraphs of the body, a footnote, a comment or a header.
class Story {
public:
    explicit Story(docx::ReadState &state) : m_state(state) {}

    void add(const rich::Run &run);

    /// The bullet or number of the paragraph at hand, as it is printed.
    void setLabel(const QString &label) { m_label = label.simplified(); }

    void endParagraph(const ParagraphFormat &format, rich::Tracking tracking = {});
    void endCell(ParagraphFormat format);
    void endRow() { m_cell = {m_cell.row + 1, 0}; }

    [[nodiscard]] rich::Paragraphs finish(const ParagraphFormat &format);

private:
    void applyLabel(rich::Paragraph &paragraph, const QString &label, int level);

    docx::ReadState &m_state;
    rich::Paragraphs m_paragraphs;
    QList<qsizetype> m_indented; ///< The paragraphs that only an indent makes quotations.
    QList<rich::Run> m_runs;
    QString m_label;
    rich::Cell m_cell;
    int m_blanks = 0;
    std::array<std::pair<int, int>, rich::deepestIndent>
        m_due{}; ///< For each level, its list and the next number.
};

} // namespace stet::rtf
