#include "formats/pages/composer.h"

#include "text/characters.h"

#include <QTextLayout>

namespace stet::pages {
namespace {

QTextCharFormat charFormatOf(rich::Looks looks, bool coloursChanges)
{
    using rich::Look;
    QTextCharFormat format;
    format.setFontWeight(looks.testFlag(Look::Bold) ? QFont::Bold : QFont::Normal);
    format.setFontItalic(looks.testFlag(Look::Italic));
    format.setFontStrikeOut(looks.testFlag(Look::Struck));
    format.setFontUnderline(looks.testFlag(Look::Underlined));
    if (coloursChanges && looks.testAnyFlags(Look::Struck | Look::Underlined))
        format.setForeground(looks.testFlag(Look::Struck) ? QColor(0xA3, 0x2A, 0x22)
                                                          : QColor(0x1B, 0x6B, 0x3A));
    if (looks.testFlag(Look::SmallCaps))
        format.setFontCapitalization(QFont::SmallCaps);
    if (looks.testAnyFlags(Look::Raised | Look::Lowered))
        format.setVerticalAlignment(looks.testFlag(Look::Raised) ? QTextCharFormat::AlignSuperScript
                                                                 : QTextCharFormat::AlignSubScript);
    if (looks.testFlag(Look::Code)) {
        format.setFontFamilies(typewriterFont().families());
        format.setFontStyleHint(QFont::Monospace);
    }
    return format;
}

/// Lays the second beside the first, line by line.
void setBeside(Strips &strips, const Strips &others)
{
    strips.resize(std::max(strips.size(), others.size()));
    for (qsizetype i = 0; i < others.size(); ++i) {
        strips[i].height = std::max(strips[i].height, others[i].height);
        strips[i].drawings += others[i].drawings;
    }
}

void keepTogether(Strips &strips)
{
    for (qsizetype i = 0; i + 1 < strips.size(); ++i)
        strips[i].keepsWithNext = true;
}

std::span<const rich::Paragraph> takeSpeech(std::span<const rich::Paragraph> &paragraphs)
{
    const auto end =
        std::find_if(paragraphs.begin() + 1, paragraphs.end(), [](const rich::Paragraph &paragraph) {
            return paragraph.format.role != rich::Role::Dialogue
                   && paragraph.format.role != rich::Role::Parenthetical;
        });
    const std::span<const rich::Paragraph> speech(paragraphs.begin(), end);
    paragraphs = paragraphs.subspan(speech.size());
    return speech;
}

} // namespace

Composer::Composer(const rich::Text &text, const QPaintDevice &device, QSizeF area)
    : m_text(text), m_device(device), m_area(area), m_page(metricsOf(text))
{
}

Strips Composer::take(std::span<const rich::Paragraph> &paragraphs)
{
    const rich::Paragraph &first = paragraphs.front();
    Strips strips;
    if (first.format.cell) {
        strips = composeTable(rich::takeTable(paragraphs));
    } else if (first.format.role == rich::Role::Character) {
        strips = takeSpeeches(paragraphs);
    } else {
        const bool isAddress = first.format.role == rich::Role::Contact && rich::isSubmission(m_text.layout);
        strips = isAddress ? composeAddress(first.plainText()) : composeParagraph(first);
        paragraphs = paragraphs.subspan(1);
    }
    strips.first().startsPage = first.startsPage;
    return strips;
}

Strip Composer::line(const QString &words, rich::Role role) const
{
    return line(words, metricsOf({.format = {role}}, m_text.layout));
}

Strip Composer::line(const QString &words, const ParagraphMetrics &metrics) const
{
    return compose({{.text = words}}, metrics).first();
}

Strips Composer::composeParagraph(const rich::Paragraph &paragraph)
{
    const rich::Format &format = paragraph.format;
    const QList<rich::ListCounter::Item> &items = m_lists.advance(paragraph);
    ParagraphMetrics metrics = metricsOf(paragraph, m_text.layout);
    metrics.left += std::min(indentStep * qreal(format.quoteDepth + items.size()), m_area.width() / 2);
    Strips strips = compose(paragraph.runs, metrics);

    for (Strip &strip : strips) {
        const QRectF bar(0, 0, pixels(2), strip.height + 1);
        if (metrics.isRuled)
            strip.drawings.append([bar](QPainter &painter, QPointF corner) {
                painter.fillRect(bar.translated(corner), QColor(0xC9, 0xA2, 0x27));
            });
    }

    const auto addInMargin = [&](const QString &label, qreal right) {
        const ParagraphMetrics margin{.left = right - 2 * indentStep,
                                      .width = 2 * indentStep,
                                      .spacing = metrics.spacing,
                                      .alignment = Qt::AlignRight};
        strips.first().drawings += line(label, margin).drawings;
    };
    if (format.listMark != rich::ListMark::None)
        addInMargin(format.listMark == rich::ListMark::Bullet ? QString("•")
                                                              : QString::number(items.last().number) + u'.',
                    metrics.left - indentStep / 4);
    if (!paragraph.sceneNumber.isEmpty()) {
        addInMargin(paragraph.sceneNumber, -indentStep / 2);
        addInMargin(paragraph.sceneNumber, m_area.width() + indentStep / 4);
    }
    return strips;
}

/// What follows a tab in its first line stands at the right margin.
Strips Composer::composeAddress(const QString &address) const
{
    const QString aside = address.section(u'\n', 0, 0).section(u'\t', 1);
    Strips strips = compose({{.text = QString(address).remove(u'\t' + aside)}}, {});
    strips.first().drawings += line(aside, {.alignment = Qt::AlignRight}).drawings;
    return strips;
}

/// Never empty. A picture gets a line of its own.
Strips Composer::compose(const QList<rich::Run> &runs, ParagraphMetrics metrics) const
{
    if (metrics.width == 0)
        metrics.width = m_area.width() - metrics.left - metrics.right;
    Strips strips;
    for (std::span<const rich::Run> rest(runs.constData(), size_t(runs.size()));
         !rest.empty() || strips.isEmpty();) {
        const auto picture = std::ranges::find(rest, rich::Run::Kind::Image, &rich::Run::kind);
        if (picture != rest.begin() || rest.empty())
            strips += composeWords({rest.begin(), picture}, metrics);
        if (picture != rest.end())
            strips.append(composePicture(*picture, metrics));
        rest = {picture == rest.end() ? picture : picture + 1, rest.end()};
    }
    strips.first().above = pixels(metrics.above);
    strips.first().keepsAboveAtTop = metrics.keepsAboveAtTop;
    strips.last().height += pixels(metrics.below);
    strips.last().keepsWithNext = metrics.keepsWithNext;
    return strips;
}

Strips Composer::composeWords(std::span<const rich::Run> runs, const ParagraphMetrics &metrics) const
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const rich::Run &run : runs) {
        QString words = metrics.isUpperCase ? run.text.toUpper() : run.text;
        rich::Looks looks = run.looks | metrics.looks;
        if (run.kind == rich::Run::Kind::FootnoteMark) {
            words = run.target;
            looks |= rich::Look::Raised;
        }
        if (looks)
            formats.append({int(text.size()), int(words.size()), charFormatOf(looks, metrics.isRuled)});
        text += words;
    }
    const bool isRightToLeft = text.isRightToLeft();
    QFont font = m_page.font;
    font.setPointSizeF(font.pointSizeF() * metrics.scale);
    const auto layout =
        std::make_shared<QTextLayout>(text.replace(u'\n', QChar::LineSeparator), font, &m_device);
    QTextOption option(metrics.alignment);
    option.setWrapMode(hasUnbrokenRun(layout->text()) ? QTextOption::WrapAnywhere
                                                      : QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setTabStopDistance(pixels(indentStep));
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);

    // Lines stand on a grid, whatever other fonts they draw on.
    const qreal single = pixels(m_page.lineHeight * metrics.scale);
    const qreal baseline = single * (metrics.spacing / 2 + 0.3);
    Strips strips;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        const qreal indent = strips.isEmpty() ? metrics.firstLine : 0;
        line.setLineWidth(pixels(metrics.width - indent));
        line.setPosition({pixels(metrics.left + (isRightToLeft ? 0 : indent)), baseline - line.ascent()});
        const auto draw = [layout, index = line.lineNumber()](QPainter &painter, QPointF corner) {
            layout->lineAt(index).draw(&painter, corner);
        };
        strips.append({.height = single * metrics.spacing, .drawings = {draw}});
    }
    layout->endLayout();
    strips.resize(std::max(strips.size(), qsizetype(1)));
    if (strips.size() > 1) // No line is left alone at the foot or the head of a page.
        strips.first().keepsWithNext = strips[strips.size() - 2].keepsWithNext = true;
    return strips;
}

Strip Composer::composePicture(const rich::Run &run, const ParagraphMetrics &metrics) const
{
    const rich::Image image = m_text.images.value(run.target);
    const QSizeF size = image.sizeWithin({metrics.width, m_area.height() * 0.8});
    const QRectF place(QPointF(metrics.left + (metrics.width - size.width()) / 2, m_page.lineHeight / 2)
                           * pixels(1),
                       size * pixels(1));
    const auto draw = [image, place](QPainter &painter, QPointF corner) {
        painter.drawImage(place.translated(corner), QImage::fromData(image.bytes));
    };
    return {.height = pixels(size.height() + m_page.lineHeight), .drawings = {draw}};
}

Strips Composer::composeTable(const rich::Table &table) const
{
    constexpr qreal padding = 5;
    const qreal columnWidth = m_area.width() / qreal(table.first().size());
    const QRectF line(0, pixels(padding), pixels(m_area.width()), pixels(0.5));
    const Strip rule{.height = pixels(2 * padding), .drawings = {[line](QPainter &painter, QPointF corner) {
                                                        painter.fillRect(line.translated(corner), Qt::black);
                                                    }}};

    Strips strips{rule};
    strips.first().keepsWithNext = true;
    for (const QList<rich::Paragraphs> &row : table) {
        Strips lines;
        for (qsizetype column = 0; column < row.size(); ++column) {
            Strips cell;
            for (const rich::Paragraph &paragraph : row[column]) {
                ParagraphMetrics metrics = metricsOf(paragraph, m_text.layout);
                metrics.left = columnWidth * qreal(column);
                metrics.width = std::max(columnWidth - 2 * padding, padding);
                cell += compose(paragraph.runs, metrics);
            }
            setBeside(lines, cell);
        }
        keepTogether(lines << rule);
        strips += lines;
    }
    return strips;
}

/// One speech, or the two of dual dialogue.
Strips Composer::takeSpeeches(std::span<const rich::Paragraph> &paragraphs) const
{
    const auto composeSpeech = [this](std::span<const rich::Paragraph> speech, std::optional<int> column) {
        Strips strips;
        for (const rich::Paragraph &paragraph : speech) {
            ParagraphMetrics metrics = metricsOf(paragraph, m_text.layout);
            if (column) {
                const qreal indent = std::max(metrics.left - 2 * indentStep, 0.0) * 0.7;
                metrics.left = *column * m_area.width() / 2 + indent;
                metrics.width = m_area.width() / 2 - indentStep / 2 - indent;
            }
            strips += compose(paragraph.runs, metrics);
        }
        return strips;
    };
    const std::span<const rich::Paragraph> first = takeSpeech(paragraphs);
    if (!paragraphs.empty() && paragraphs.front().isSecondVoice) {
        Strips strips = composeSpeech(first, 0);
        setBeside(strips, composeSpeech(takeSpeech(paragraphs), 1));
        keepTogether(strips);
        return strips;
    }
    Strips strips = composeSpeech(first, {});
    for (qsizetype i = 1; i < strips.size(); ++i)
        strips[i].speaker = first.front().plainText().trimmed();
    return strips;
}

} // namespace stet::pages
