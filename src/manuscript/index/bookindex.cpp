#include "manuscript/index/bookindex.h"

#include "base/tr.h"
#include "manuscript/index/dialects.h"
#include "text/worddiff.h"

#include <QHash>
#include <QSet>

#include <array>

namespace stet {

namespace {

struct IndexDialect {
    Result<BookIndex> (*read)(const QString &);
    QStringList (*spell)(const BookIndex &, const QList<IndexLine> &);
    int deepest;
};

const IndexDialect &dialectOf(IndexKind kind)
{
    using namespace indexes;
    static constexpr std::array<IndexDialect, 5> dialects{
        {{readSummary, spellSummary, 8}, // What a plain folder gets.
         {readSummary, spellSummary, 8},
         {readLeanpub, spellLeanpub, 0},
         {readLongform, spellLongform, 8},
         {readQuarto, spellQuarto, 1}}};
    return dialects.at(size_t(kind));
}

QStringList filesAmong(const QList<BookEntry> &entries)
{
    QStringList paths;
    for (const BookEntry &entry : entries) {
        if (entry.isFile())
            paths.append(entry.path);
    }
    return paths;
}

/// The first line for each file. Later ones lead to places within it, and are left as they are.
QList<IndexLine> withoutRepeats(QList<IndexLine> lines)
{
    QSet<QString> seen;
    lines.removeIf([&](const IndexLine &line) {
        const bool isRepeat = line.entry.isFile() && seen.contains(line.entry.path);
        seen.insert(line.entry.path);
        return isRepeat;
    });
    return lines;
}

} // namespace

QList<Range> indexes::linesOf(QStringView text)
{
    QList<Range> lines;
    for (qsizetype start = 0; start < text.size(); start = lines.last().end) {
        const qsizetype end = text.indexOf(u'\n', start);
        lines.append({start, end < 0 ? text.size() : end + 1});
    }
    return lines;
}

tl::unexpected<Error> indexes::brokenAt(qsizetype line, const QString &cause)
{
    return fail(ErrorCode::BadInput, Tr::tr("Line %1: %2").arg(QString::number(line + 1), cause));
}

QList<BookEntry> BookIndex::entries() const
{
    QList<BookEntry> found;
    for (const IndexLine &line : withoutRepeats(lines))
        found.append(line.entry);
    return found;
}

Result<BookIndex> readIndex(IndexKind kind, const QString &text)
{
    const QList<Range> lines = indexes::linesOf(text);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].of(text).startsWith(u"<<<<<<<"))
            return indexes::brokenAt(i, Tr::tr("A conflict between two versions has not been settled."));
    }
    return dialectOf(kind).read(text);
}

Result<Edits> editsToIndex(IndexKind kind, const QString &text, const QList<BookEntry> &entries)
{
    const auto index = readIndex(kind, text);
    if (!index)
        return fail(index.error());
    const QList<IndexLine> old = withoutRepeats(index->lines);
    QHash<std::pair<QString, QString>, IndexLine> written;
    for (const IndexLine &line : old)
        written.insert({line.entry.path, line.entry.title}, line);
    QList<IndexLine> wanted;
    for (const BookEntry &entry : entries)
        wanted.emplaceBack(written.value({entry.path, entry.title})).entry = entry;

    const QStringList spelt = dialectOf(kind).spell(*index, wanted);
    Edits edits;
    for (const Hunk &hunk : diffSequences(dialectOf(kind).spell(*index, old), spelt)) {
        // New lines take the place of the first that goes, or else follow the entry before them.
        qsizetype at = hunk.before.start > 0 ? old[hunk.before.start - 1].lines.end : index->start;
        if (!old.isEmpty() && (hunk.before.start == 0 || !hunk.before.isEmpty()))
            at = old[hunk.before.start].lines.start;
        const QString added = spelt.sliced(hunk.after.start, hunk.after.length()).join(QString());
        const bool needsBreak = at > 0 && text[at - 1] != u'\n' && !added.isEmpty();
        edits.append({{at, at}, needsBreak ? u'\n' + added : added});
        for (const IndexLine &line : old.sliced(hunk.before.start, hunk.before.length()))
            edits.append({line.lines, {}});
    }

    const auto result = readIndex(kind, applyEdits(text, edits));
    if (!result || filesAmong(result->entries()) != filesAmong(entries))
        return fail(ErrorCode::Storage, Tr::tr("The index cannot hold this order as it is written."),
                    Tr::tr("Undo the change, or give each entry a line of its own in the index."));
    return edits;
}

int deepestIn(IndexKind kind)
{
    return dialectOf(kind).deepest;
}

} // namespace stet
