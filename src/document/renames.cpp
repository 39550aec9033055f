#include "document/renames.h"

#include "files/filebytes.h"
#include "store/documents.h"
#include "store/texts.h"
#include "text/words.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace stet {

namespace {

QSet<size_t> phrasesIn(QStringView text)
{
    constexpr qsizetype length = 3;
    const auto words = findWords(text);
    QSet<size_t> phrases;
    for (qsizetype i = 0; i + length <= std::ssize(words); ++i)
        phrases.insert(qHashMulti(0, words[i].of(text), words[i + 1].of(text), words[i + 2].of(text)));
    return phrases;
}

/// Two chapters of one book share a phrase in twenty or so, and two drafts of one chapter far more.
bool areDraftsOfOneText(QStringView one, QStringView other)
{
    const QSet<size_t> a = phrasesIn(one);
    const QSet<size_t> b = phrasesIn(other);
    return (a & b).size() * 4 > std::min(a.size(), b.size());
}

/// A file that cannot be read may well be the same, and one that has gone is not.
bool stillHoldsDraftOf(const QString &path, const QString &text)
{
    const auto file = readTextFile(path);
    return file ? file->content.text == text || areDraftsOfOneText(file->content.text, text)
                : QFileInfo::exists(path);
}

/// The text with that hash, if a file of the same kind beside `path` has it.
std::optional<QString> findBeside(const QString &path, const QByteArray &hash)
{
    const QFileInfo info(path);
    for (const QFileInfo &other : info.dir().entryInfoList({"*." + info.suffix()}, QDir::Files)) {
        const auto file = readTextFile(other.filePath());
        if (file && texts::hashOf(file->content.text) == hash)
            return file->content.text;
    }
    return {};
}

} // namespace

void releaseRenamed(Database &database, const QString &path, const QString &text)
{
    const QByteArray hash = texts::hashOf(text);
    const std::optional<documents::Whereabouts> known = documents::at(database, path);
    if (path.isEmpty() || (known && known->hash == hash))
        return;
    const auto lastSeen = known ? texts::find(database, known->hash) : std::nullopt;
    if (lastSeen && areDraftsOfOneText(texts::load(database, *lastSeen), text))
        return;

    // A backup takes nothing from its original, even if that has been revised since.
    const QList<documents::Whereabouts> same = documents::withText(database, hash);
    const auto renamed = std::ranges::find_if(same, [&](const documents::Whereabouts &document) {
        return !text.trimmed().isEmpty() && !stillHoldsDraftOf(document.path, text);
    });
    if (renamed != same.end())
        documents::release(database, renamed->id);
    if (!known)
        return;
    const auto hasMovedAside = [&] {
        const std::optional<QString> old = findBeside(path, known->hash);
        return old && !old->trimmed().isEmpty() && !areDraftsOfOneText(*old, text);
    };
    if (renamed != same.end() || hasMovedAside())
        documents::release(database, known->id);
}

} // namespace stet
