#pragma once

#include "ui/editor/scriptstyle.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextLayout>

namespace stet {

class ProseView;
struct StyledParagraph;

/// Styles Markdown or Fountain in place, but only the blocks that are about to be shown. QSyntaxHighlighter
/// would style a whole book before showing a line of it.
class Highlighter final : public QObject {
public:
    Highlighter(ProseView &view, const Document &document, const LiveAnalysis &analysis);

    /// What the writer prefers the page to look like.
    struct Options {
        bool hidesMarkup = false; ///< Except where the caret is.
        bool indentsParagraphs = false;

        friend bool operator==(const Options &, const Options &) = default;
    };

    void setOptions(const Options &options);

    /// Shows the markup at the caret, and hides that which it has left.
    void followCaret();

    /// For text that has just changed.
    void restyleEdited(Range span);

    /// For a change of font or theme.
    void restyleAll();

    /// Returns whether any of it had not been styled yet.
    bool styleVisible(Range visible);

private:
    using Formats = QList<QTextLayout::FormatRange>;

    void style(QTextBlock block);
    [[nodiscard]] bool isScript() const { return m_analysis.syntax() == Syntax::Fountain; }
    [[nodiscard]] Formats formatsFor(const QTextBlock &block);

    [[nodiscard]] QList<Range> hiddenIn(Range paragraph, const StyledParagraph &styled) const;
    [[nodiscard]] bool takesIndent(const QTextBlock &block) const;
    [[nodiscard]] bool isRunningProse(const QTextBlock &block) const;

    /// In hard-wrapped text, emphasis may run over lines that are shown apart, as in verse.
    [[nodiscard]] Range paragraphOf(const QTextBlock &block) const;

    ProseView &m_view;
    const Document &m_document;
    const LiveAnalysis &m_analysis;
    ScriptStyle m_script{m_document, m_analysis};
    Options m_options;
    QTextCursor m_caret;  ///< Where markup is shown.
    int m_generation = 0; ///< A block whose user state is this is styled.
};

} // namespace stet
