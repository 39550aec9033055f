#include "formats/epub/bookfiles.h"

#include "formats/rich/structure.h"

namespace stet::epub {
namespace {

using rich::Role;
using Kind = BookFile::Kind;

void raiseHeadings(rich::Paragraphs &paragraphs)
{
    int outermost = 6;
    for (const rich::Paragraph &paragraph : std::as_const(paragraphs)) {
        if (paragraph.format.role == Role::Heading)
            outermost = std::min(outermost, paragraph.format.level);
    }
    for (rich::Paragraph &paragraph : paragraphs) {
        if (paragraph.format.role == Role::Heading)
            paragraph.format.level -= outermost - 1;
    }
}

/// What kind of file the paragraph opens, if it cannot join `last`, which has `length` characters.
std::optional<Kind> kindOpenedBy(const rich::Paragraph &paragraph, const BookFile *last, qsizetype length)
{
    constexpr qsizetype longestFile = 90'000; // Older readers refuse 300 kB, and a character may take three.
    const rich::Format &format = paragraph.format;
    if (format.role == Role::Title || format.role == Role::Byline || format.role == Role::Contact)
        return last ? std::nullopt : std::optional(Kind::TitlePage);
    if (paragraph.opensChapter)
        return Kind::Chapter;
    if (!last || last->kind == Kind::TitlePage)
        return Kind::Opening;
    const bool standsAlone = format.listDepth == 0 && format.quoteDepth == 0 && !format.cell;
    if (standsAlone && (paragraph.startsPage || length > longestFile))
        return Kind::Sequel;
    return {};
}

/// Moves the footnotes that these paragraphs mark, and those that they mark in turn, to `file`.
void claimFootnotes(BookFile &file, QMap<int, rich::Paragraphs> &unclaimed)
{
    for (QList<rich::Paragraphs> toRead{file.body}; !toRead.isEmpty();) {
        const rich::Paragraphs paragraphs = toRead.takeLast();
        for (const rich::Paragraph &paragraph : paragraphs) {
            for (const rich::Run &run : paragraph.runs) {
                const int number = run.kind == rich::Run::Kind::FootnoteMark ? run.target.toInt() : 0;
                if (unclaimed.contains(number))
                    toRead.append(*file.footnotes.insert(number, unclaimed.take(number)));
            }
        }
    }
}

} // namespace

QList<BookFile> splitIntoFiles(const rich::Text &text)
{
    rich::Footnoted story = rich::separateFootnotes(text.paragraphs);
    if (text.layout == rich::Layout::Report)
        return {{Kind::Opening, story.body}};
    raiseHeadings(story.body);

    QList<BookFile> files;
    qsizetype length = 0;
    for (const rich::Paragraph &paragraph : std::as_const(story.body)) {
        if (const auto kind = kindOpenedBy(paragraph, files.isEmpty() ? nullptr : &files.last(), length)) {
            if (kind == Kind::Chapter && !files.isEmpty() && files.last().kind == Kind::Chapter
                && files.last().body.first().format.level < paragraph.format.level)
                files.last().kind = Kind::Part;
            files.append({*kind});
            length = 0;
        }
        files.last().body.emplaceBack(paragraph).startsPage = false;
        for (const rich::Run &run : paragraph.runs)
            length += run.text.size();
    }

    QMap<int, rich::Paragraphs> unclaimed;
    for (int i = 0; i < story.footnotes.size(); ++i)
        unclaimed.insert(i + 1, story.footnotes[i]);
    for (BookFile &file : files)
        claimFootnotes(file, unclaimed);
    if (files.isEmpty())
        files.append({Kind::Opening});
    files.last().footnotes.insert(unclaimed); // Those that only mark each other.
    return files;
}

} // namespace stet::epub
