#include "cli/places.h"

#include <QDir>

namespace stet::cli {

Places::Places(const Workspace &workspace, const QString &path, const QString &text)
    : m_name(QFileInfo(path).fileName()), m_codePoints(text), m_files(findFiles(text))
{
    const Book *book = workspace.findOpen(path);
    if (book && book->folder())
        m_folder = book->folder()->contents();
}

Json Places::placed(Json object, std::optional<Range> range) const
{
    for (const char *key : {"range_start", "range_end", "file", "file_start", "file_end"})
        object[key] = nullptr;
    if (!range)
        return object;
    const FileSpan &file = m_files[indexOfFileAt(m_files, range->start)];
    const Range inBook = m_codePoints.fromUnits(*range);
    const Range own = m_codePoints.fromUnits(file.text);
    const Range inFile = inBook.clampedTo(own).shifted(-own.start);
    object.update({{"range_start", inBook.start},
                   {"range_end", inBook.end},
                   {"file", pathOf(file)},
                   {"file_start", inFile.start},
                   {"file_end", inFile.end}});
    return object;
}

Json Places::files(const Manuscript &manuscript) const
{
    Json all = Json::array();
    for (const FileSpan &file : m_files) {
        if (!file.hasText && !file.entry.isFile())
            continue;
        qsizetype words = 0;
        for (const Block &block : manuscript.blocksIn(file.text))
            words += countWords(manuscript.text(), block);
        const Range range = m_codePoints.fromUnits(file.text);
        all.push_back({{"path", pathOf(file)},
                       {"range_start", range.start},
                       {"range_end", range.end},
                       {"words", words}});
    }
    return all;
}

QString Places::pathOf(const FileSpan &file) const
{
    return file.entry.path.isEmpty()
               ? m_name
               : QDir(m_folder.root).relativeFilePath(m_folder.absolute(file.entry.path));
}

Json notesJson(const QList<Note> &notes, const Places &places, const AuthorNames &names)
{
    Json all = Json::array();
    for (const Note &note : notes) {
        all.push_back(places.placed({{"id", note.id},
                                     {"author", names.nameOf(note.author)},
                                     {"source", sourceNames[note.source]},
                                     {"state", noteStateNames[note.state]},
                                     {"quote", note.words},
                                     {"replacement", orNull(note.replacement())},
                                     {"proposal", orNull(note.proposal)},
                                     {"reasoning", note.reason}},
                                    note.isPlaced() ? std::optional(note.range) : std::nullopt));
    }
    return all;
}

Json threadsJson(const QList<Thread> &threads, const AuthorNames &names)
{
    Json all = Json::array();
    for (const Thread &thread : threads) {
        Json replies = Json::array();
        for (const Reply &reply : thread.replies) {
            replies.push_back({{"author", names.nameOf(reply.from)},
                               {"source", sourceNames[reply.source]},
                               {"stance", reply.stance ? Json(stanceNames[*reply.stance]) : Json()},
                               {"text", reply.text}});
        }
        all.push_back({{"note_ids", thread.noteIds}, {"replies", replies}});
    }
    return all;
}

} // namespace stet::cli
