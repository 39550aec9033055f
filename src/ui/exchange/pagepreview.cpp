#include "ui/exchange/pagepreview.h"

#include "ui/widgets/controls.h"
#include "workspace/exchange/typesettingjob.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace stet {

/// A sheet of paper, as large as fits.
class PageView final : public QWidget {
public:
    void setPage(const QImage &page)
    {
        m_page = page;
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return {400, 540}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {260, 340}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const QSize shape = m_page.isNull() ? QSize(210, 297) : m_page.size();
        QRect sheet({}, shape.scaled(size() - QSize(4, 4), Qt::KeepAspectRatio));
        sheet.moveCenter(rect().center());
        QPainter painter(this);
        painter.fillRect(sheet.adjusted(-1, -1, 1, 1), QColor(0, 0, 0, 48));
        painter.fillRect(sheet, Qt::white);
        if (!m_page.isNull())
            painter.drawImage(sheet, m_page.scaled(sheet.size() * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                                   Qt::SmoothTransformation));
    }

private:
    QImage m_page;
};

PagePreview::PagePreview(QWidget *parent)
    : QWidget(parent),
      m_view(new PageView),
      m_caption(controls::label({}, "muted")),
      m_back(controls::button(tr("Previous"), "quiet")),
      m_forward(controls::button(tr("Next"), "quiet"))
{
    m_view->setAccessibleName(tr("The first pages"));
    m_back->setAutoDefault(false);
    m_forward->setAutoDefault(false);
    auto *turning = new QHBoxLayout;
    turning->addStretch();
    turning->addWidget(m_back);
    turning->addWidget(m_caption);
    turning->addWidget(m_forward);
    turning->addStretch();
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_view, 1);
    column->addLayout(turning);
    turnTo(0);

    connect(m_back, &QPushButton::clicked, this, [this] { turnTo(m_page - 1); });
    connect(m_forward, &QPushButton::clicked, this, [this] { turnTo(m_page + 1); });
}

void PagePreview::preview(const Typescript &draft, const ExportOptions &options)
{
    m_wanted = {draft, options};
    m_caption->setText(tr("Setting the pages…"));
    if (!m_job)
        setNext();
}

void PagePreview::setNext()
{
    constexpr int pagesShown = 5;
    m_job = std::make_unique<TypesettingJob<QList<QImage>>>([wanted = *m_wanted](const std::atomic_bool &) {
        return previewDraft(wanted.first, wanted.second, pagesShown);
    });
    m_wanted.reset();
    m_job->onFinished(this, [this](const Result<QList<QImage>> &pages) {
        m_pages = pages.value_or(QList<QImage>());
        m_job.reset();
        if (m_wanted)
            setNext();
        else
            turnTo(0);
    });
}

void PagePreview::turnTo(qsizetype page)
{
    m_page = page;
    m_view->setPage(m_pages.value(page));
    m_back->setEnabled(page > 0);
    m_forward->setEnabled(page + 1 < m_pages.size());
    m_caption->setText(m_pages.isEmpty() ? QString()
                                         : tr("Preview, %L1 of %L2").arg(page + 1).arg(m_pages.size()));
}

} // namespace stet
