#include "formats/pages/pages.h"

#include "base/tr.h"
#include "formats/pages/composer.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QPdfWriter>

namespace stet::pages {
namespace {

/// Hands out the sheets of a device, and counts those that are not asked for too.
class Sheets {
public:
    explicit Sheets(QPagedPaintDevice &device) : m_device(device), m_painter(&device) {}

    /// Null for a sheet that is not to be painted.
    [[nodiscard]] QPainter *next()
    {
        const QPageRanges wanted = m_device.pageRanges();
        ++m_count;
        if (!m_painter.isActive() || !(wanted.isEmpty() || wanted.contains(m_count)))
            return nullptr;
        m_hasFailed |= std::exchange(m_hasBegun, true) && !m_device.newPage();
        return &m_painter;
    }

    [[nodiscard]] bool finish() { return m_painter.isActive() && m_painter.end() && !m_hasFailed; }

private:
    QPagedPaintDevice &m_device;
    QPainter m_painter;
    int m_count = 0;
    bool m_hasBegun = false;
    bool m_hasFailed = false;
};

/// Fills pages with the strips of one text, and paints each as soon as it is full.
class Paginator {
public:
    Paginator(const rich::Text &text, const QPagedPaintDevice &device, Sheets &sheets)
        : m_text(text),
          m_area(QRectF(QPointF(), device.pageLayout().fullRect(QPageLayout::Point).size())
                 - metricsOf(text.layout).margins),
          m_composer(text, device, m_area.size()),
          m_sheets(sheets),
          m_number(text.hasTitlePage() ? 0 : 1)
    {
    }

    void paint(const std::atomic_bool &isCancelled)
    {
        const rich::Paragraphs paragraphs = rich::withEndnotes(m_text.paragraphs);
        for (std::span<const rich::Paragraph> rest = rich::spanOf(paragraphs);
             !rest.empty() && !isCancelled;) {
            for (const Strip &strip : m_composer.take(rest))
                add(strip);
        }
        paintPage(std::exchange(m_page, {}));
    }

private:
    static qreal spaceAbove(const Strips &page, qsizetype index)
    {
        return index > 0 || page[index].keepsAboveAtTop ? page[index].above : 0;
    }

    [[nodiscard]] bool isOverfull() const
    {
        qreal height = 0;
        for (qsizetype i = 0; i < m_page.size(); ++i)
            height += spaceAbove(m_page, i) + m_page[i].height;
        return height > m_composer.pixels(m_area.height()) + 1;
    }

    void add(const Strip &strip)
    {
        if (strip.startsPage && !m_page.isEmpty())
            paintPage(std::exchange(m_page, {}));
        m_page.append(strip);
        if (m_page.size() == 1 || !isOverfull())
            return;
        // What should stay together is parted after all sooner than leave half a page empty.
        qsizetype cut = m_page.size() - 1;
        while (cut > m_page.size() / 2 && m_page[cut - 1].keepsWithNext)
            --cut;
        if (m_page[cut - 1].keepsWithNext)
            cut = m_page.size() - 1;

        Strips full = m_page.first(cut);
        m_page.remove(0, cut);
        if (const QString speaker = m_page.first().speaker; !speaker.isEmpty()) {
            const QString continued = "(CONT’D)"; // The trade's marks, whatever the interface's language.
            full.append(m_composer.line("(MORE)", rich::Role::Character));
            full.last().above = 0;
            const bool saysSo = speaker.toUpper().replace(u'\'', u'’').endsWith(continued);
            m_page.prepend(
                m_composer.line(saysSo ? speaker : speaker + u' ' + continued, rich::Role::Character));
        }
        paintPage(full);
    }

    void paintPage(const Strips &page)
    {
        const int number = m_number++;
        QPainter *painter = m_sheets.next();
        if (!painter)
            return;
        const auto draw = [&](const Strip &strip, qreal top) {
            for (const auto &drawing : strip.drawings)
                drawing(*painter, {m_composer.pixels(m_area.left()), top});
        };
        const QString stop(int(m_text.layout == rich::Layout::Screenplay), u'.');
        const QString head =
            number > 1 ? m_text.runningHead() + QString::number(number) + stop : m_text.firstHead();
        draw(m_composer.line(head, {.alignment = Qt::AlignRight}), m_composer.pixels(m_area.top() / 2));
        qreal top = m_composer.pixels(m_area.top());
        for (qsizetype i = 0; i < page.size(); ++i) {
            top += spaceAbove(page, i);
            draw(page[i], top);
            top += page[i].height;
        }
    }

    const rich::Text &m_text;
    QRectF m_area; ///< In points.
    Composer m_composer;
    Sheets &m_sheets;
    Strips m_page;
    int m_number;
};

} // namespace

Result<void> paint(const QList<rich::Text> &texts, QPagedPaintDevice &device,
                   const std::atomic_bool &isCancelled)
{
    if (QFontDatabase::families().isEmpty())
        return fail(ErrorCode::Storage, Tr::tr("This computer has no fonts to set pages in."),
                    Tr::tr("Install some, such as Liberation."));
    Sheets sheets(device);
    for (const rich::Text &text : texts)
        Paginator(text, device, sheets).paint(isCancelled);
    if (!sheets.finish())
        return fail(ErrorCode::Storage, Tr::tr("The pages could not be printed."),
                    Tr::tr("Check the printer, or export a PDF instead."));
    return {};
}

Result<QByteArray> writePdf(const QList<rich::Text> &texts, Paper paper, const std::atomic_bool &isCancelled)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setPageLayout(
        {QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter), QPageLayout::Portrait, {}});
    pdf.setTitle(texts.value(0).title);
    pdf.setCreator("Stet");
    return paint(texts, pdf, isCancelled).map([&] { return buffer.data(); });
}

} // namespace stet::pages
