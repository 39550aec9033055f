#include "text/booktext.h"

#include <QFileInfo>

#include <algorithm>

namespace stet {

QString FileSpan::name() const
{
    return entry.title.isEmpty() ? QFileInfo(entry.path).completeBaseName() : entry.title;
}

bool FileSpan::hasOwnTitle() const
{
    return name() != QFileInfo(entry.path).completeBaseName();
}

bool isBookText(QStringView text)
{
    return text.size() > 1 && text[0] == u'\n' && text[1] == labelMark;
}

bool isLabelLine(QStringView text, qsizetype lineEnd)
{
    const QStringView before = text.first(lineEnd);
    return before.sliced(before.lastIndexOf(u'\n') + 1).startsWith(labelMark);
}

QString labelFor(const BookEntry &entry, bool hasText)
{
    return QString(u'\n') + labelMark + entry.path + u'\t' + entry.title.simplified().remove(labelMark)
           + QString(entry.depth, u'\t') + (hasText ? QChar(u'\n') : labelMark);
}

FileSpans findFiles(QStringView text)
{
    if (!isBookText(text))
        return {{.text = wholeOf(text)}};
    FileSpans files;
    for (qsizetype mark = 1; mark > 0; mark = text.indexOf(labelMark, files.last().label.end)) {
        const QStringView rest = text.sliced(mark + 1);
        const qsizetype length =
            std::ranges::find_if(rest, [](QChar c) { return c == u'\n' || c == labelMark; }) - rest.begin();
        const QList<QStringView> fields = rest.first(length).split(u'\t');
        const qsizetype end = std::min(mark + length + 2, text.size());
        const qsizetype start = std::max(mark - 1, files.isEmpty() ? 0 : files.last().text.start);
        if (!files.isEmpty())
            files.last().text.end = start;
        files.append({.entry = {fields.first().toString(), fields.value(1).toString(),
                                std::max(0, int(fields.size()) - 2)},
                      .label = {start, end},
                      .text = {end, text.size()},
                      .hasText = text[end - 1] == u'\n'});
    }
    return files;
}

QList<BookEntry> entriesOf(const FileSpans &files)
{
    QList<BookEntry> entries;
    for (const FileSpan &file : files)
        entries.append(file.entry);
    return entries;
}

qsizetype indexOfFileAt(const FileSpans &files, qsizetype position)
{
    const auto found =
        std::ranges::partition_point(files, [=](const FileSpan &file) { return file.text.end < position; });
    return std::min(found - files.begin(), files.size() - 1);
}

bool liesInOneFile(const FileSpans &files, Range range)
{
    const FileSpan &file = files[indexOfFileAt(files, range.start)];
    return file.hasText && file.text.contains(range);
}

qsizetype nearestInFile(const FileSpans &files, qsizetype position, int direction)
{
    for (const int step : {direction, -direction}) {
        for (qsizetype i = indexOfFileAt(files, position); i >= 0 && i < files.size(); i += step) {
            const Range text = files[i].text;
            if (files[i].hasText && (step > 0 ? position <= text.end : position >= text.start))
                return std::clamp(position, text.start, text.end);
        }
    }
    return -1;
}

Edits confinedToFiles(const FileSpans &files, const Edits &edits)
{
    Edits confined;
    for (const Edit &edit : edits) {
        const qsizetype start = nearestInFile(files, edit.range.start);
        if (start < 0)
            continue;
        const qsizetype done = confined.isEmpty() ? 0 : confined.last().range.end;
        const qsizetype from = std::max(start, done);
        const Range reach{from, std::max(from, edit.range.end)};
        QString text = edit.text;
        if (text.contains(labelMark))
            text.replace(labelMark, QChar::ReplacementCharacter);
        for (qsizetype i = indexOfFileAt(files, from); i < files.size() && files[i].text.start <= reach.end;
             ++i) {
            const Range part = reach.clampedTo(files[i].text);
            if (files[i].hasText && (!part.isEmpty() || !text.isEmpty()))
                confined.append({part, std::exchange(text, {})});
        }
    }
    return confined;
}

const FileSpan *findFile(const FileSpans &files, const QString &path)
{
    const auto found = std::ranges::find(files, path, [](const FileSpan &file) { return file.entry.path; });
    return found == files.end() ? nullptr : &*found;
}

Edits editsToSpellLabels(QStringView text)
{
    Edits edits;
    for (const FileSpan &file : isBookText(text) ? findFiles(text) : FileSpans())
        edits.append({file.labelLine(), "— " + (file.entry.isFile() ? file.entry.path : file.name()) + " —"});
    return edits;
}

QString withoutLabels(QStringView text, const FileSpans &files, Range range)
{
    QStringList parts;
    for (qsizetype i = indexOfFileAt(files, range.start);
         i < files.size() && files[i].text.start <= range.end; ++i) {
        if (files[i].hasText)
            parts.append(range.clampedTo(files[i].text).of(text).toString());
    }
    return parts.join(u'\n');
}

} // namespace stet
