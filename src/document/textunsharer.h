#pragma once

#include "base/job.h"

#include <QDeadlineTimer>

namespace stet {

/// A snapshot shares a text's memory, so the next edit would have to copy all of it: some milliseconds, in a
/// long book. While keys are expected, this makes that copy beforehand, on another thread.
class TextUnsharer final : public QObject {
public:
    /// `text` must outlive it.
    explicit TextUnsharer(QString &text);

    /// For the next moment only. At rest, one copy for all is worth more than one quick key.
    void expectKeys();

private:
    void unshare();

    QString &m_text;
    QDeadlineTimer m_expecting{0};
    JobPtr<QString> m_copying;
};

} // namespace stet
