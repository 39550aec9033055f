#include "formats/pages/pages.h"

#include "base/tr.h"
#include "formats/pages/composer.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QPdfWriter>

namespace stet::pages {
namespace {

/// What pages are painted on, one after another.
class Sheets {
public:
    virtual ~Sheets() = default;

    /// What the type is measured for.
    [[nodiscard]] virtual const QPaintDevice &device() const = 0;
    /// In points.
    [[nodiscard]] virtual QSizeF size() const = 0;
    /// Null for a sheet that is not to be painted.
    [[nodiscard]] virtual QPainter *next() = 0;
    [[nodiscard]] virtual bool areSpent() const { return false; }
};

/// `size` is in points.
QImage blankPage(QSizeF size)
{
    constexpr qreal pointsPerMetre = 72 / 0.0254;
    QImage page((size * pixelsPerPoint).toSize(), QImage::Format_RGB32);
    page.setDotsPerMeterX(qRound(pixelsPerPoint * pointsPerMetre));
    page.setDotsPerMeterY(page.dotsPerMeterX());
    page.fill(Qt::white);
    return page;
}

/// The first few, as pictures.
class PictureSheets final : public Sheets {
public:
    PictureSheets(Paper paper, int count) : m_size(sizeOf(paper)), m_blank(blankPage(m_size)), m_count(count)
    {
    }

    [[nodiscard]] const QPaintDevice &device() const override { return m_blank; }
    [[nodiscard]] QSizeF size() const override { return m_size; }
    [[nodiscard]] bool areSpent() const override { return m_pictures.size() == m_count; }

    [[nodiscard]] QPainter *next() override
    {
        m_painter.reset();
        if (areSpent())
            return nullptr;
        m_painter.emplace(&m_pictures.emplaceBack(m_blank.copy()));
        m_painter->setRenderHint(QPainter::SmoothPixmapTransform);
        return &*m_painter;
    }

    [[nodiscard]] QList<QImage> finish()
    {
        m_painter.reset();
        return m_pictures;
    }

private:
    QSizeF m_size;
    QImage m_blank;
    int m_count;
    QList<QImage> m_pictures;
    std::optional<QPainter> m_painter;
};

/// Those of a printer or a PDF. The ones that are not asked for count too.
class DeviceSheets final : public Sheets {
public:
    explicit DeviceSheets(QPagedPaintDevice &device) : m_device(device), m_painter(&device) {}

    [[nodiscard]] const QPaintDevice &device() const override { return m_device; }
    [[nodiscard]] QSizeF size() const override
    {
        return m_device.pageLayout().fullRect(QPageLayout::Point).size();
    }

    [[nodiscard]] QPainter *next() override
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
    Paginator(const rich::Text &text, Sheets &sheets)
        : m_text(text),
          m_area(QRectF(QPointF(), sheets.size()) - metricsOf(text).margins),
          m_composer(text, sheets.device(), m_area.size()),
          m_sheets(sheets),
          m_number(text.hasTitlePage() ? 0 : 1)
    {
    }

    void paint(const std::atomic_bool &isCancelled)
    {
        const rich::Paragraphs paragraphs = rich::withEndnotes(m_text.paragraphs);
        for (std::span<const rich::Paragraph> rest = rich::spanOf(paragraphs);
             !rest.empty() && !isCancelled && !m_sheets.areSpent();) {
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
        const QString head = number > 1 || (number == 1 && m_text.layout == rich::Layout::Novel)
                                 ? m_text.runningHead() + QString::number(number) + stop
                                 : m_text.firstHead();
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
    DeviceSheets sheets(device);
    for (const rich::Text &text : texts)
        Paginator(text, sheets).paint(isCancelled);
    if (!sheets.finish())
        return fail(ErrorCode::Storage, Tr::tr("The pages could not be printed."),
                    Tr::tr("Check the printer, or export a PDF instead."));
    return {};
}

QList<QImage> firstPages(const QList<rich::Text> &texts, Paper paper, int count)
{
    PictureSheets sheets(paper, count);
    for (const rich::Text &text : texts)
        Paginator(text, sheets).paint(false);
    return sheets.finish();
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
