#include "ui/editor/richpaste.h"

#include "formats/markdown/markdownwriter.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

namespace stet {
namespace {

/// Pasted HTML may name style sheets and pictures. None of them is fetched.
class SealedDocument final : public QTextDocument {
protected:
    QVariant loadResource(int, const QUrl &) override { return {}; }
};

rich::Paragraph paragraphOf(const QTextBlock &block)
{
    rich::Paragraph paragraph;
    const int level = block.blockFormat().headingLevel();
    if (level > 0) {
        paragraph.format = {.role = rich::Role::Heading, .level = level};
    } else if (const QTextList *list = block.textList()) {
        const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
        paragraph.format = {.listDepth = 1,
                            .listMark = isNumbered ? rich::ListMark::Number : rich::ListMark::Bullet};
        paragraph.number = list->itemNumber(block) + 1;
    }
    for (auto it = block.begin(); !it.atEnd(); ++it) {
        const QTextCharFormat format = it.fragment().charFormat();
        rich::Run run{.text = it.fragment().text(), .position = it.fragment().position()};
        run.text.remove(rich::objectCharacter).replace(QChar::LineSeparator, u'\n');
        run.looks.setFlag(rich::Look::Italic, format.fontItalic());
        run.looks.setFlag(rich::Look::Bold, format.fontWeight() >= QFont::DemiBold && level == 0);
        run.link = format.anchorHref().contains(u':') ? format.anchorHref() : QString();
        paragraph.append(run);
    }
    paragraph.end = block.position() + block.length() - 1;
    return paragraph;
}

bool isFormatted(const rich::Paragraph &paragraph)
{
    return paragraph.format.role == rich::Role::Heading
           || std::ranges::any_of(paragraph.runs,
                                  [](const rich::Run &run) { return run.looks || !run.link.isEmpty(); });
}

} // namespace

std::optional<QString> markdownFromHtml(const QString &html)
{
    SealedDocument document;
    document.setHtml(html);
    rich::Paragraphs paragraphs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        paragraphs.append(paragraphOf(block));
    paragraphs.removeIf(std::mem_fn(&rich::Paragraph::isBlank));
    if (std::ranges::none_of(paragraphs, isFormatted))
        return {};
    return rich::writeMarkdown(paragraphs).text().chopped(1);
}

} // namespace stet
