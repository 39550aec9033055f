#include "ui/help/pagestyle.h"

#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"

#include <QGuiApplication>
#include <QImage>
#include <QTextBlock>
#include <QTextTable>
#include <QUrl>

namespace stet {
namespace {

constexpr int bodyPixels = 14;
constexpr int pictureWidth = 640;

void styleTable(QTextTable &table, const Colours &colours)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(14);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat edges = cell.format().toTableCellFormat();
            edges.setBottomBorder(1);
            edges.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            edges.setBottomBorderBrush(colours.border);
            cell.setFormat(edges);
        }
    }
}

/// Qt scales a picture crudely as it paints, so it is scaled here, for screens of twice the usual density.
QTextCharFormat fitted(QTextDocument &page, QTextImageFormat picture)
{
    const QImage image(":/docs/" + picture.name());
    const int width = std::min(pictureWidth, image.width());
    page.addResource(QTextDocument::ImageResource, page.baseUrl().resolved(QUrl(picture.name())),
                     image.scaledToWidth(qRound(width * qApp->devicePixelRatio()), Qt::SmoothTransformation));
    picture.setWidth(width);
    return picture;
}

QTextCharFormat styled(QTextCharFormat format, int headingLevel, const Colours &colours,
                       const QStringList &pages)
{
    constexpr std::array headingPixels{bodyPixels, 24, 18, 15};
    format.clearProperty(QTextFormat::FontSizeAdjustment);
    format.clearProperty(QTextFormat::FontPointSize);
    format.setProperty(QTextFormat::FontPixelSize, headingPixels.at(size_t(std::min(headingLevel, 3))));
    if (format.fontFixedPitch() || format.fontFamilies().toStringList().contains("monospace")) {
        format.setFontFamilies({fonts::monospaceFamily()});
        format.setProperty(QTextFormat::FontPixelSize, bodyPixels - 2);
    }
    format.setAnchor(format.isAnchor() && pages.contains(QUrl(format.anchorHref()).fileName()));
    format.setFontUnderline(format.isAnchor());
    format.setForeground(format.isAnchor() ? colours.accent : colours.text);
    return format;
}

} // namespace

void stylePage(QTextDocument &page, const QPalette &palette, const QStringList &pages)
{
    const Colours &colours = Colours::of(palette);
    page.setDocumentMargin(24);
    QTextCursor cursor(&page);
    cursor.beginEditBlock();
    for (QTextFrame *frame : page.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            styleTable(*table, colours);
    }
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        cursor.setPosition(block.position());
        QTextBlockFormat format = block.blockFormat();
        const int level = format.headingLevel();
        if (!cursor.currentTable() && !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setTopMargin(level > 1 ? 18 : 6);
            format.setBottomMargin(8);
        }
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange &run : block.textFormats()) {
            cursor.setPosition(block.position() + run.start);
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(run.format.isImageFormat() ? fitted(page, run.format.toImageFormat())
                                                            : styled(run.format, level, colours, pages));
        }
    }
    cursor.endEditBlock();
}

} // namespace stet
