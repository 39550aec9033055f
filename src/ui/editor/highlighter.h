#pragma once

#include "ui/editor/scriptstyle.h"

#include <QTextBlock>
#include <QTextLayout>

namespace stet {

class ProseView;

/// Styles Markdown or Fountain in place, but only the blocks that are about to be shown. QSyntaxHighlighter
/// would style a whole book before showing a line of it.
class Highlighter final : public QObject {
public:
    Highlighter(ProseView &view, const Document &document, const LiveAnalysis &analysis);

    /// For text that has just changed.
    void restyleEdited(Range span);

    /// For a change of font or theme.
    void restyleAll();

private:
    using Formats = QList<QTextLayout::FormatRange>;

    void styleVisible(Range visible);
    void style(QTextBlock block);
    [[nodiscard]] bool isScript() const { return m_analysis.syntax() == Syntax::Fountain; }
    [[nodiscard]] Formats formatsFor(const QTextBlock &block);

    /// In hard-wrapped text, emphasis may run over lines.
    [[nodiscard]] Range paragraphOf(const QTextBlock &block) const;

    ProseView &m_view;
    const Document &m_document;
    const LiveAnalysis &m_analysis;
    ScriptStyle m_script{m_document, m_analysis};
    int m_generation = 0; ///< A block whose user state is this is styled.
};

} // namespace stet
