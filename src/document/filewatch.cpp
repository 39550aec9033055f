#include "document/filewatch.h"

#include <QFileInfo>

namespace stet {

using namespace std::chrono_literals;

FileWatch::FileWatch(const QStringList &files, Clock &clock)
    : m_settling(clock, 200ms, 2s, [this] {
          rearm();
          emit touched();
      })
{
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_settling.poke(); });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString &path) {
        m_changed.insert(path);
        m_settling.poke();
    });
    setPaths(files);
}

void FileWatch::setPaths(const QStringList &files, const QStringList &folders)
{
    // Systems ration watches, and Qt takes quadratic time to add them. The rest are seen through their
    // folders.
    constexpr qsizetype mostFiles = 1000;
    QSet<QString> paths(folders.begin(), folders.end());
    for (qsizetype i = 0; i < files.size(); ++i) {
        paths.insert(QFileInfo(files[i]).path());
        if (i < mostFiles)
            paths.insert(files[i]);
    }
    if (std::exchange(m_paths, paths) != paths)
        rearm();
}

void FileWatch::rearm()
{
    QSet<QString> wanted = m_paths;
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (m_changed.contains(path) || !wanted.remove(path))
            m_watcher.removePath(path);
    }
    m_changed.clear();
    wanted.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace stet
