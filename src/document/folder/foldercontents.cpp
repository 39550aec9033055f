#include "document/folder/foldercontents.h"

#include "base/tr.h"
#include "files/filenames.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace stet {

namespace {

constexpr qsizetype mostEntries = 20'000;

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// QCollator's numeric mode does nothing where Qt has no ICU.
QString sortKeyOf(const QString &path)
{
    static const QRegularExpression piece(R"((\d+)|\D+)");
    static const QRegularExpression suffix(R"(\.\w+$)");
    QString key;
    for (const auto &match :
         piece.globalMatch(path.toCaseFolded().remove(suffix).normalized(QString::NormalizationForm_KD)))
        key += match.hasCaptured(1) ? match.captured().rightJustified(20, u'0') : match.captured();
    return key.replace(u'/', QChar(1));
}

/// The text files under a folder, depth first and in natural order. Links to folders are not followed.
class FolderWalk {
public:
    explicit FolderWalk(const QString &root) { enter(root); }

    [[nodiscard]] bool isTooLarge() const { return m_seen > mostEntries; }

    QStringList files;
    QStringList folders;

private:
    void enter(const QString &folder)
    {
        static const auto text = anyCase(R"(^[^\t\n\r\x{FDD2}]+\.(md|markdown|qmd|rmd|txt|text|fountain)$)");
        static const auto output =
            anyCase(R"(^(node_modules|_book|_site|_freeze|_output|build|dist|output)$|[\t\n\r\x{FDD2}])");
        folders.append(folder);
        QList<std::pair<QString, QFileInfo>> found;
        for (const QFileInfo &info :
             QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::NoSort)) {
            if (++m_seen > mostEntries)
                return;
            if (info.isDir() ? !info.isSymLink() && !info.fileName().contains(output)
                             : info.fileName().contains(text))
                found.append({sortKeyOf(info.fileName()) + u'\0' + info.fileName(), info});
        }
        std::ranges::sort(found, {}, &std::pair<QString, QFileInfo>::first);
        for (const auto &[key, info] : std::as_const(found)) {
            if (info.isDir())
                enter(info.filePath());
            else
                files.append(info.filePath());
        }
    }

    qsizetype m_seen = 0;
};

bool isLongformIndex(const QString &path)
{
    static const QRegularExpression scenes(
        R"(\A---\h*\n(?:(?!---).*\n)*?longform:\s*\n(?:[ \t].*\n)*?[ \t]+scenes:)");
    QFile file(path);
    const QByteArray opening =
        path.endsWith(u".md") && file.open(QIODevice::ReadOnly) ? file.read(4000) : QByteArray();
    // Every file of a folder comes here, so most are not even decoded.
    return opening.left(8).count('-') >= 3 && decodeText(opening).value_or(TextFile()).text.contains(scenes);
}

/// A novel may be called `Book.txt` too.
bool listsFiles(const QString &path)
{
    static const auto line = anyCase(R"((?m)^[^#\n]+\.(md|markdown|markua|txt)\s*$)");
    QFile file(path);
    const QString opening = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1000)) : QString();
    return opening.count(u' ') < opening.count(u'\n') * 6 + 6 && opening.contains(line);
}

IndexKind kindOfIndex(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    if (!QFileInfo(path).isFile())
        return IndexKind::None;
    if (name == summaryName)
        return IndexKind::Summary;
    if (name == u"Book.txt")
        return listsFiles(path) ? IndexKind::Leanpub : IndexKind::None;
    if (name == u"_quarto.yml" || name == u"_quarto.yaml")
        return IndexKind::Quarto;
    return isLongformIndex(path) ? IndexKind::Longform : IndexKind::None;
}

/// The value on a line such as `src = "text"` or `root: ./docs`.
QString settingIn(const QString &path, const QString &key, const QString &fallback)
{
    const QRegularExpression line("^\\s*" + key + R"(\s*[=:]\s*["']?([^"'#\n]*[^"'#\s]))",
                                  QRegularExpression::MultilineOption);
    const auto match = line.match(readTextFile(path).value_or(DiskFile()).content.text);
    return match.hasMatch() ? match.captured(1) : fallback;
}

bool liesUnder(const QString &folder, const QString &path)
{
    return path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

void findIndex(FolderContents &contents, const QStringList &longformIndexes)
{
    const QDir root(contents.root);
    const QString gitbook = root.filePath(".gitbook.yaml");
    const QStringList summaries{
        settingIn(gitbook, "root", ".") + u'/' + settingIn(gitbook, "summary", summaryName),
        root.exists("book.toml") ? settingIn(root.filePath("book.toml"), "src", "src") + u'/' + summaryName
                                 : summaryName};
    for (const QString &name :
         summaries + QStringList{"_quarto.yml", "_quarto.yaml", "manuscript/Book.txt", "Book.txt"}
             + longformIndexes) {
        const QString path = QDir::cleanPath(root.filePath(name));
        const IndexKind kind = summaries.contains(name) ? IndexKind::Summary : kindOfIndex(path);
        if (kind != IndexKind::None && QFileInfo(path).isFile()
            && liesUnder(contents.root, QFileInfo(path).canonicalFilePath())) {
            contents.indexPath = path;
            contents.kind = kind;
            return;
        }
    }
}

Result<BookIndex> readIndexFile(IndexKind kind, const QString &path)
{
    return readTextFile(path).and_then(
        [&](const DiskFile &file) { return readIndex(kind, file.content.text); });
}

bool belongsToManuscript(const QString &path)
{
    static const auto aside = anyCase(
        R"(^(notes|research|characters)/|(^|/)((readme|licen[cs]e|copying|changelog|contributing)(\.\w+)+|summary\.md)$)");
    return !path.contains(aside) && originalOfConflictedCopy(path).isEmpty();
}

/// The files as they come, with each folder as a group.
QList<BookEntry> naturalEntries(const QStringList &paths)
{
    QList<BookEntry> entries;
    QStringList open;
    for (const QString &path : paths) {
        if (!belongsToManuscript(path) || path.startsWith(u"../"))
            continue;
        QStringList folders = path.split(u'/');
        folders.removeLast();
        for (qsizetype depth = std::ranges::mismatch(open, folders).in2 - folders.begin();
             depth < folders.size(); ++depth)
            entries.append({"/", folders[depth].simplified(), int(depth)});
        entries.append({path, {}, int(folders.size())});
        open = folders;
    }
    return entries;
}

void readOrder(FolderContents &contents, const QStringList &paths)
{
    if (contents.kind != IndexKind::None) {
        const auto index = readIndexFile(contents.kind, contents.indexPath);
        if (index) {
            contents.entries = index->entries();
            static const QRegularExpression unlabelled(R"([\t\n\r\x{2029}\x{FDD0}-\x{FDD2}])");
            contents.entries.removeIf([](const BookEntry &entry) { return entry.path.contains(unlabelled); });
            contents.title = index->title;
            contents.newFileFolder = index->folder;
            contents.ignored = index->ignored;
            return;
        }
        contents.indexProblem =
            Error{ErrorCode::BadInput,
                  Tr::tr("The index “%1” is broken. %2")
                      .arg(QFileInfo(contents.indexPath).fileName(), index.error().message),
                  Tr::tr("Until it is mended, the files are in the order of their names.")};
    }
    contents.entries = naturalEntries(paths);
}

/// Leaves among the others only files that are neither in the book nor `taken`. Where the disk ignores case,
/// an index may spell one file's name in several ways.
void listEachOnce(FolderContents &contents, QSet<QString> taken)
{
    QHash<QString, QString> listed;
    const auto isRespelt = [&](const QString &file) {
        const QString spelling = listed.value(file.toCaseFolded(), file);
        return spelling != file && isSameFile(contents.absolute(spelling), contents.absolute(file));
    };
    for (const BookEntry &entry : std::exchange(contents.entries, {})) {
        if (isRespelt(entry.path))
            continue;
        contents.entries.append(entry);
        listed.insert(entry.path.toCaseFolded(), entry.path);
        taken.insert(entry.path);
    }
    contents.others.removeIf([&](const QString &file) { return taken.contains(file) || isRespelt(file); });
}

} // namespace

QString FolderContents::absolute(const QString &path) const
{
    return QDir::cleanPath(QDir(base).filePath(path));
}

bool isBookPath(const QString &path)
{
    return QFileInfo(path).isDir() || kindOfIndex(path) != IndexKind::None;
}

QString baseOfBook(const QString &identity)
{
    const QFileInfo info(identity);
    return info.isFile() ? info.path() : identity;
}

Result<FolderContents> readFolder(const QString &path, const QString &root)
{
    const QFileInfo opened(truePathOf(path));
    FolderContents contents{.root = !root.isEmpty()  ? root
                                    : opened.isDir() ? opened.filePath()
                                                     : opened.path()};
    if (!opened.exists() || !QDir(contents.root).isReadable())
        return fail(cannotOpen(path, {.message = Tr::tr("The folder is not there, or cannot be read.")}));
    const FolderWalk walk(contents.root);
    if (walk.isTooLarge())
        return fail(cannotOpen(
            path,
            {.message =
                 Tr::tr("It holds more than %L1 files, which is the limit for a book.").arg(mostEntries),
             .remedy = Tr::tr("Open the book’s own folder.")}));

    if (opened.isDir()) {
        findIndex(contents, {});
    } else {
        contents.indexPath = opened.filePath();
        contents.kind = kindOfIndex(contents.indexPath) == IndexKind::None ? IndexKind::Summary
                                                                           : kindOfIndex(contents.indexPath);
    }
    QStringList drafts;
    if (contents.kind == IndexKind::None || contents.kind == IndexKind::Longform)
        std::ranges::copy_if(walk.files, std::back_inserter(drafts), isLongformIndex);
    std::ranges::stable_sort(drafts, {}, [](const QString &draft) { return draft.count(u'/'); });
    if (contents.kind == IndexKind::None && !drafts.isEmpty())
        findIndex(contents, drafts);
    contents.base = contents.indexPath.isEmpty() ? contents.root : QFileInfo(contents.indexPath).path();
    contents.folders = walk.folders;

    const QDir base(contents.base);
    QSet<QString> taken{base.relativeFilePath(contents.indexPath)};
    for (const QString &draft : std::as_const(drafts)) {
        const BookIndex index = readIndexFile(IndexKind::Longform, draft).value_or(BookIndex());
        contents.drafts.insert(draft,
                               index.draft.isEmpty() ? QFileInfo(draft).completeBaseName() : index.draft);
        taken.insert(base.relativeFilePath(draft));
        for (const BookEntry &scene : index.entries())
            taken.insert(base.relativeFilePath(QFileInfo(draft).dir().filePath(scene.path)));
    }
    for (const QString &file : walk.files) {
        if (file != contents.indexPath)
            contents.others.append(base.relativeFilePath(file));
    }
    readOrder(contents, contents.others);
    listEachOnce(contents, taken);
    for (const QString &file : FolderWalk(contents.absolute(trashFolder)).files)
        contents.others.append(base.relativeFilePath(file));
    return contents;
}

Result<FolderContents> readFolderAgain(const FolderContents &known)
{
    auto found = readFolder(known.kind == IndexKind::None ? known.root : known.indexPath, known.root);
    if (found && found->base == known.base)
        return found;
    if (!QFileInfo(known.base).isDir())
        return fail(ErrorCode::BadInput, Tr::tr("“%1” has been moved or deleted by another program.")
                                             .arg(QFileInfo(known.base).fileName()));
    return known; // A sync client has the index for the moment, or another kind of book has been made of it.
}

Result<DiskFile> readChapter(const FolderContents &folder, const QString &path, bool mayLeave)
{
    const QFileInfo info(folder.absolute(path));
    if (!mayLeave && !liesUnder(folder.root, info.exists() ? info.canonicalFilePath() : info.filePath()))
        return fail(ErrorCode::Conflict,
                    Tr::tr("“%1” leads outside the book’s folder, so it was not opened.").arg(path));
    if (!info.exists() && info.dir().exists(u'.' + info.fileName() + ".icloud"))
        return fail(ErrorCode::BadInput, Tr::tr("“%1” is still syncing.").arg(path));
    if (!info.exists())
        return fail(ErrorCode::BadInput, Tr::tr("“%1” is missing.").arg(path));
    return readTextFile(info.filePath());
}

QString originalOfConflictedCopy(const QString &path)
{
    // As Dropbox, Nextcloud, Obsidian and Syncthing name them.
    static const auto mark =
        anyCase(R"( ?\([^()/]*(conflicted copy|case conflict)[^()/]*\)|\.sync-conflict-[\w-]+)");
    return path.contains(mark) ? QString(path).remove(mark) : QString();
}

QString fileNameFor(const QString &title)
{
    constexpr qsizetype longest = 60;
    static const QRegularExpression forbidden(R"([<>:"/\\|?*#^\[\]\p{C}]|^[. ]+|[. ]+$)");
    QString name = title.simplified();
    if (name.size() > longest)
        name.truncate(longest - int(name[longest].isLowSurrogate()));
    name = name.remove(forbidden).simplified().remove(forbidden);
    if (name.isEmpty())
        return Tr::tr("Untitled");
    return isNameForWindows(name) ? name : name.insert(name.section(u'.', 0, 0).size(), u'_');
}

} // namespace stet
