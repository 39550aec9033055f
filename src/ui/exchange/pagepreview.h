#pragma once

#include "base/job.h"
#include "formats/exporting.h"

#include <QImage>
#include <QWidget>

class QLabel;
class QPushButton;

namespace stet {

class PageView;

/// Shows the first pages of an export, one at a time. They are set on another thread.
class PagePreview final : public QWidget {
    Q_OBJECT

public:
    explicit PagePreview(QWidget *parent = nullptr);

    /// The pages from before stay until these are ready.
    void preview(const Typescript &draft, const ExportOptions &options);

private:
    void setNext();
    void turnTo(qsizetype page);

    PageView *m_view;
    QLabel *m_caption;
    QPushButton *m_back;
    QPushButton *m_forward;
    QList<QImage> m_pages;
    qsizetype m_page = 0;
    std::optional<std::pair<Typescript, ExportOptions>>
        m_wanted; ///< It waits, since a job cannot be cut short.
    JobPtr<QList<QImage>> m_job;
};

} // namespace stet
