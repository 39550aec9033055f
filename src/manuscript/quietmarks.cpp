#include "manuscript/quietmarks.h"

#include "text/cuts.h"
#include "text/markup.h"

#include <QRegularExpression>

namespace stet {

QList<QuietMark> findQuietMarks(QStringView paragraph)
{
    static const QRegularExpression hashes(R"(^#{1,6} +(?=\S))");
    QList<QuietMark> quiet;
    if (paragraph.startsWith(u'#')) {
        if (const auto opening = hashes.match(paragraph.toString()); opening.hasMatch())
            quiet.append({{0, opening.capturedEnd()}, wholeOf(paragraph)});
    }
    const std::vector<InlineMark> marks = findInlineMarks(paragraph);
    for (const InlineMark &mark : marks) {
        if (!mark.isAside() && paragraph[mark.range.start] != u'<')
            quiet.append({mark.range, mark.partner < 0 ? wholeOf(paragraph)
                                                       : mark.range.united(marks[mark.partner].range)});
    }
    for (qsizetype at = paragraph.indexOf(u'\\'); at >= 0 && at + 1 < paragraph.size();
         at = paragraph.indexOf(u'\\', at + 2)) {
        if (const QChar next = paragraph[at + 1];
            next.unicode() < 0x80 && (next.isPunct() || next.isSymbol()))
            quiet.append(QuietMark{{at, at + 1}, {at, at + 2}});
    }
    std::ranges::sort(quiet, {}, &QuietMark::range);
    // A backslash may stand inside an address.
    const auto inner = std::ranges::unique(
        quiet, [](const QuietMark &a, const QuietMark &b) { return a.range.overlaps(b.range); });
    quiet.resize(inner.begin() - quiet.begin());
    return quiet;
}

QString withoutQuietMarks(QStringView text)
{
    QList<Range> cuts;
    for (const QuietMark &mark : findQuietMarks(text))
        cuts.append(mark.range);
    return textWithout(text, wholeOf(text), cuts);
}

} // namespace stet
