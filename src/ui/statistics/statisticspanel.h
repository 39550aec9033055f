#pragma once

#include "ui/editor/proseview.h"
#include "workspace/analysis/livestatistics.h"
#include "workspace/book.h"

namespace Ui {
class StatisticsPanel;
}

namespace stet {

/// The counts, readability and sentence lengths of the chapter at the caret, or of the whole text.
class StatisticsPanel final : public QWidget {
    Q_OBJECT

public:
    StatisticsPanel(ProseView &view, Book &book);
    ~StatisticsPanel() override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void setExtent(LiveStatistics::Scope extent);
    void showStatistics();
    void showReadability(const std::optional<Readability> &readability);
    void followCaret();
    void describeSentence(qsizetype index);

    std::unique_ptr<Ui::StatisticsPanel> m_ui;
    ProseView &m_view;
    const Document &m_document;
    LiveStatistics m_live;
    LiveStatistics::Scope m_extent = LiveStatistics::Scope::Chapter;
};

} // namespace stet
