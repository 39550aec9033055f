#include "formats/rich/positions.h"

namespace stet::rich {
namespace {

bool isBoldHeading(const Paragraph &paragraph)
{
    const Format &format = paragraph.format;
    return (format.role == Role::Heading || format.role == Role::Title
            || (format.cell && format.cell->row == 0))
           && std::ranges::all_of(paragraph.runs, [](const Run &run) {
                  return run.looks.testFlag(Look::Bold) || run.text.trimmed().isEmpty();
              });
}

} // namespace

QHash<QString, Range> placeRuns(Paragraphs &paragraphs)
{
    QHash<QString, qsizetype> starts;
    QHash<QString, qsizetype> ends;
    qsizetype position = 0;
    for (Paragraph &paragraph : paragraphs) {
        const Looks implied = isBoldHeading(paragraph) ? Look::Bold : Looks();
        for (Run run : std::exchange(paragraph.runs, {})) {
            if (run.kind == Run::Kind::CommentStart) {
                starts.insert(run.target, position);
            } else if (run.kind == Run::Kind::CommentEnd) {
                // A comment's reference counts as its end where it has no other.
                ends.insert(run.target, ends.value(run.target, position));
            } else {
                run.looks &= ~implied;
                run.position = std::exchange(position, position + run.text.size());
                paragraph.append(run);
            }
        }
        paragraph.end = position++;
    }
    QHash<QString, Range> ranges;
    for (const auto &[id, start] : starts.asKeyValueRange())
        ranges.insert(id, {start, start});
    for (const auto &[id, end] : ends.asKeyValueRange())
        ranges.insert(id, {std::min(starts.value(id, end), end), end});
    return ranges;
}

} // namespace stet::rich
