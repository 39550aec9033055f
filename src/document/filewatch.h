#pragma once

#include "base/clock.h"

#include <QFileSystemWatcher>

namespace stet {

/// Says when a file may have changed. It keeps watching after the file is replaced, deleted or put back,
/// any of which ends a plain QFileSystemWatcher's watch.
class FileWatch final : public QObject {
    Q_OBJECT

public:
    FileWatch(QString path, Clock &clock);

signals:
    void touched();

private:
    void rearm();

    QString m_path;
    QFileSystemWatcher m_watcher;
    Debounce m_settling; ///< Another program's save is often several events, with half a file between them.
};

} // namespace stet
