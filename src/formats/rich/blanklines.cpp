#include "formats/rich/blanklines.h"

namespace stet::rich {
namespace {

/// Not so a title that has no style, or most lines of verse.
bool endsLikeProse(const Paragraph &paragraph)
{
    if (paragraph.format != Format() || paragraph.tracking.isTracked())
        return false;
    const QString words = paragraph.plainText().trimmed();
    return !words.isEmpty() && QStringView(u".!?…—\"'”’“»«)。！？」』؟।").contains(words.back());
}

/// Calls `visit` with the index of the second paragraph of each pair, and the gap above it.
void forEachGap(const Paragraphs &paragraphs, const auto &visit)
{
    bool followsProse = false;
    int gap = 0;
    for (qsizetype i = 0; i < paragraphs.size(); ++i) {
        const Paragraph &paragraph = paragraphs[i];
        gap += paragraph.blanksAbove;
        if (paragraph.isBlank() && !paragraph.tracking.isTracked() && paragraph.format == Format()) {
            gap += int(std::ranges::all_of(paragraph.runs,
                                           [](const Run &run) { return run.kind == Run::Kind::Text; }));
            continue;
        }
        const bool isProse = endsLikeProse(paragraph);
        if (std::exchange(followsProse, isProse) && isProse)
            visit(i, gap);
        gap = 0;
    }
}

} // namespace

QList<int> gapsInProse(const Paragraphs &paragraphs)
{
    QList<int> gaps;
    forEachGap(paragraphs, [&](qsizetype, int gap) { gaps.append(gap); });
    return gaps;
}

int usualGap(QList<int> gaps)
{
    if (gaps.size() < 2)
        return 0;
    const auto middle = gaps.begin() + (gaps.size() - 1) / 2;
    std::ranges::nth_element(gaps, middle);
    return *middle;
}

void addSceneBreaks(Paragraphs &paragraphs, int usual)
{
    Paragraphs parted;
    qsizetype done = 0;
    forEachGap(paragraphs, [&](qsizetype index, int gap) {
        if (gap <= usual)
            return;
        parted += paragraphs.sliced(done, index - done);
        parted.append({.runs = {{.text = "* * *"}}, .format = {Role::SceneBreak}});
        done = index;
    });
    if (done > 0)
        paragraphs = parted + paragraphs.sliced(done);
}

} // namespace stet::rich
