#pragma once

#include "workspace/activity/activitylog.h"

#include <QDialog>

namespace Ui {
class ActivityWindow;
}

namespace stet {

/// Every run and every call, kept up to date while it is open. It deletes itself when closed.
class ActivityWindow final : public QDialog {
    Q_OBJECT

public:
    ActivityWindow(ActivityLog &log, QWidget *parent);
    ~ActivityWindow() override;

private:
    void loadRuns();
    void showRuns(const QList<Run> &runs);
    void loadRun();
    void showRun(const Run &run);
    void showCall();
    void exportAs(const QString &name, const QString &markdown);

    std::unique_ptr<Ui::ActivityWindow> m_ui;
    ActivityLog &m_log;
    QList<Run> m_runs;
    Run m_run;
    bool m_isOutdated = false;
    JobPtr<QList<Run>> m_listing;
    JobPtr<Run> m_reading;
};

} // namespace stet
