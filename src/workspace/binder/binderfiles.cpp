#include "manuscript/joining.h"
#include "workspace/binder/binder.h"

#include <QFileInfo>

/// The binder's changes to whole files. They edit only labels, and BookFolder does the rest when it saves.
namespace stet {

/// The index after the last entry that the file holds.
qsizetype Binder::endOfFamily(qsizetype file) const
{
    qsizetype end = file + 1;
    while (end < files().size() && files()[end].entry.depth > files()[file].entry.depth)
        ++end;
    return end;
}

bool Binder::canMoveFile(qsizetype file, qsizetype target, Place place) const
{
    const Range family{file, endOfFamily(file)};
    const int deeper = files()[target].entry.depth + int(place == Place::Into) - files()[file].entry.depth;
    const int deepest = deepestIn(m_book.folder()->contents().kind);
    return !family.contains(target)
           && std::all_of(files().begin() + family.start, files().begin() + family.end,
                          [=](const FileSpan &each) {
                              return each.entry.depth + deeper <= (each.entry.path.isEmpty() ? 0 : deepest);
                          });
}

Binder::Position Binder::moveFile(qsizetype file, qsizetype target, Place place)
{
    const qsizetype end = endOfFamily(file);
    const qsizetype next = place == Place::Before ? target : endOfFamily(target);
    const int deeper = files()[target].entry.depth + int(place == Place::Into) - files()[file].entry.depth;
    for (qsizetype i = file; i < end; ++i) {
        BookEntry entry = files()[i].entry;
        entry.depth += deeper;
        relabel(i, entry);
    }
    const Range passage{files()[file].label.start, files()[end - 1].text.end};
    const qsizetype to = next < files().size() ? files()[next].label.start : m_book.text().size();
    m_document.move({}, passage, to);
    return (to < passage.start ? to : std::max(passage.start, to - passage.length())) + 1;
}

Binder::Position Binder::startFile(qsizetype position, qsizetype beside, const QString &title,
                                   const QString &opening)
{
    BookFolder &folder = *m_book.folder();
    const BookEntry model = files()[beside].entry;
    const auto kin =
        std::ranges::find_if(files().begin() + beside, files().end(), &BookEntry::isFile, &FileSpan::entry);
    const QString neighbour = kin == files().end() ? QString() : kin->entry.path;
    const QString path = folder.reserveFile(title, neighbour, folder.formatOf(neighbour));
    m_document.insert({}, position, {labelFor({path, {}, model.depth}) + opening});
    return position + 1;
}

/// Its name is in the first of these that has one: a heading, front matter, the index, the file's own name. A
/// file that still has the name that add() gave it takes the new one as well.
void Binder::renameFile(const BinderRow &row, const QString &title)
{
    const FileSpan file = files()[row.file];
    BookEntry entry = file.entry;
    const auto declared = row.headingRange.isEmpty()
                              ? editToFrontMatter(m_book.text(), file.text, "title", title)
                              : std::nullopt;
    if (declared)
        m_document.change({}, {*declared});

    BookFolder &folder = *m_book.folder();
    const bool isNamedInText = declared || !row.headingRange.isEmpty();
    const bool isUnnamed =
        QFileInfo(entry.path).completeBaseName().startsWith(fileNameFor(tr("New Chapter")));
    if (!entry.isFile() || file.hasOwnTitle()
        || (folder.contents().kind == IndexKind::Summary && !isUnnamed)) {
        entry.title = title;
    } else if ((!isNamedInText || isUnnamed) && file.hasText) {
        entry.title.clear();
        entry.path = folder.reserveFile(title, file.entry.path, folder.formatOf(file.entry.path));
        folder.dispose(file.entry.path);
    }
    relabel(row.file, entry);
}

Binder::Position Binder::mergeFile(const BinderRow &row)
{
    if (row.file == 0 || !files()[row.file].hasText || !files()[row.file - 1].hasText)
        return {};
    const FileSpan previous = files()[row.file - 1];
    const FileSpan file = files()[row.file];
    const AnalysisPtr analysis = m_book.analysis().current();
    const QString &text = analysis->text();
    const Range body{bodyStartOf(text, row, file.text), file.text.end};
    const Range kept = trimmedRange(text, previous.text);
    const Range rest = trimmedRange(text, body);

    QSet<QString> footnotes;
    std::ignore = editsToKeepFootnotesApart(analysis->manuscript(), previous.text, footnotes);
    const Edit joint{{kept.end, rest.start}, QString(kept.isEmpty() || rest.isEmpty() ? 0 : 2, u'\n')};
    m_book.folder()->dispose(file.entry.path);
    const qsizetype end = endOfFamily(row.file);
    m_document.rearrange({},
                         Edits{joint} + editsToKeepFootnotesApart(analysis->manuscript(), body, footnotes));
    for (qsizetype i = row.file; i < end - 1 && previous.entry.depth < file.entry.depth; ++i) {
        BookEntry child = files()[i].entry;
        --child.depth;
        relabel(i, child);
    }
    return joint.rangeAfter().end;
}

Binder::Position Binder::dropFile(const QString &title, const BinderRow &row, bool toTrash)
{
    return change(title, row, [&](qsizetype index) -> Position {
        const qsizetype first = rows()[index].file;
        const FileSpans leaving = files().sliced(first, endOfFamily(first) - first);
        if (std::ranges::count_if(leaving, &FileSpan::hasText)
            == std::ranges::count_if(files(), &FileSpan::hasText))
            return {};
        m_book.notePersistence().storeAll();
        m_book.history().take(Snapshot::Kind::BeforeBulkEdit);
        for (const FileSpan &file : leaving) {
            m_book.folder()->leaveOut(file);
            if (toTrash && file.hasText)
                m_book.folder()->dispose(file.entry.path);
        }
        m_document.rearrange({}, {{{leaving.first().label.start, leaving.last().text.end}, {}}});
        return std::min(leaving.first().label.start + 1, m_book.text().size());
    });
}

Result<qsizetype> Binder::include(const QString &path)
{
    BookFolder &folder = *m_book.folder();
    if (const FileSpan *present = findFile(files(), path))
        return present->text.start;
    const Result<TextFile> content = folder.admit(path);
    if (!content)
        return fail(content.error());

    // A file that has its place by its name goes there, and any other to the end.
    const QList<BookEntry> &order = folder.contents().entries;
    const auto listed = std::ranges::find(order, path, &BookEntry::path);
    BookEntry entry = listed == order.end() ? BookEntry{path} : *listed;
    qsizetype position = listed == order.end() ? m_book.text().size() : 0;
    for (auto earlier = order.begin(); listed != order.end() && earlier != listed; ++earlier) {
        if (const FileSpan *span = earlier->isFile() ? findFile(files(), earlier->path) : nullptr)
            position = span->text.end;
    }
    if (path.startsWith(trashFolder)) {
        entry.path = folder.reserveFile(QFileInfo(path).completeBaseName(), path.sliced(trashFolder.size()),
                                        content->format);
        folder.dispose(path);
    }
    TextFile labelled{labelFor(entry)};
    labelled.append(*content);
    m_document.insert(tr("Add to Book"), position, labelled);
    m_book.analysis().catchUpNow();
    return position + 1;
}

void Binder::relabel(qsizetype file, const BookEntry &entry)
{
    const FileSpan span = files()[file];
    if (entry != span.entry)
        m_document.rearrange({}, {{span.label, labelFor(entry, span.hasText)}});
}

} // namespace stet
