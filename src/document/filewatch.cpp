#include "document/filewatch.h"

#include <QFileInfo>

namespace stet {

using namespace std::chrono_literals;

FileWatch::FileWatch(QString path, Clock &clock)
    : m_path(std::move(path)), m_settling(clock, 200ms, 2s, [this] {
          rearm();
          emit touched();
      })
{
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] { m_settling.poke(); });
    rearm();
}

void FileWatch::rearm()
{
    if (const QStringList watched = m_watcher.files(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QString folder = QFileInfo(m_path).path();
        m_watcher.directories().isEmpty() && QFileInfo::exists(folder))
        m_watcher.addPath(folder);
    if (QFileInfo::exists(m_path))
        m_watcher.addPath(m_path);
}

} // namespace stet
