#pragma once

#include "ui/window/windowparts.h"

namespace stet {

/// One conversion at a time, with a banner while it takes long and another if it fails.
class ConversionTask final : public QObject {
    Q_OBJECT

public:
    enum class Cancel { Offered, NotOffered };

    /// `topic` is that of its banner.
    ConversionTask(const WindowParts &parts, QString topic);

    /// `doing` is shown while it runs. `succeed` may start the next.
    template<typename T>
    void run(const QString &doing, JobPtr<T> job, std::function<void(const Result<T> &)> succeed,
             Cancel cancel = Cancel::Offered)
    {
        job->onFinished(this, [this, succeed = std::move(succeed)](const Result<T> &result) {
            end();
            if (result)
                succeed(result);
            else
                fail(result.error());
        });
        begin(doing, std::move(job), cancel);
    }

    [[nodiscard]] bool isRunning() const { return m_job != nullptr; }

signals:
    void runningChanged(bool running);

    /// It has failed, or was cancelled.
    void abandoned();

private:
    void begin(const QString &doing, std::unique_ptr<QObject> job, Cancel cancel);
    void end();
    void fail(const Error &error);

    const WindowParts &m_parts;
    QString m_topic;
    Banner m_waiting;
    Alarm m_patience;
    std::unique_ptr<QObject> m_job;
};

/// A banner's button that shows the lines in a dialog.
[[nodiscard]] Banner::Choice listingChoice(QWidget &window, const QString &title, const QStringList &lines);

} // namespace stet
