#include "document/booksource.h"

#include "files/filenames.h"

#include <QDir>

namespace stet {

using namespace std::chrono_literals;

BookSource::BookSource(Document &document, Clock &clock, QString path)
    : m_document(document),
      m_clock(clock),
      m_path(std::move(path)),
      m_savedVersion(document.version()),
      m_autosave(clock, 2s, 30s, [this] {
          if (autosaves() && isModified())
              saveInPlace();
      })
{
    connect(&document, &Document::edited, this, [this] {
        m_autosave.poke();
        emit stateChanged();
    });
}

QString BookSource::identityOf(const QString &path)
{
    const QFileInfo info(path);
    if (info.exists())
        return truePathOf(path);
    const QString folder = truePathOf(info.path());
    return folder.isEmpty() ? info.absoluteFilePath() : QDir(folder).filePath(info.fileName());
}

void BookSource::setAutosave(bool on)
{
    m_autosaves = on;
    if (isModified())
        m_autosave.poke();
    emit stateChanged();
}

} // namespace stet
