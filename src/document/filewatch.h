#pragma once

#include "base/clock.h"

#include <QFileSystemWatcher>
#include <QSet>

namespace stet {

/// Says when a file may have changed. It keeps watching after the file is replaced, deleted or put back,
/// any of which ends a plain QFileSystemWatcher's watch.
class FileWatch final : public QObject {
    Q_OBJECT

public:
    FileWatch(const QStringList &files, Clock &clock);

    /// The folders of the files are watched too, and so are `folders`.
    void setPaths(const QStringList &files, const QStringList &folders = {});

signals:
    void touched();

private:
    void rearm();

    QSet<QString> m_paths;
    QSet<QString> m_changed; ///< Files that may be others by now, under the same names.
    QFileSystemWatcher m_watcher;
    Debounce m_settling; ///< Another program's save is often several events, with half a file between them.
};

} // namespace stet
