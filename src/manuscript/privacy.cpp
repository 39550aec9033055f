#include "manuscript/privacy.h"

#include "manuscript/fountain.h"
#include "manuscript/frontmatter.h"
#include "text/booktext.h"
#include "text/comments.h"
#include "text/cuts.h"

#include <functional>

namespace stet {
namespace {

/// Calls `read` with the front matter and the rest of each file.
void forEachFile(QStringView text, const std::function<void(Range, Range)> &read)
{
    for (const FileSpan &file : findFiles(text)) {
        const Range whole = file.text;
        const Range head = readFrontMatter(whole.of(text)).range.shifted(whole.start);
        read(head, {head.end, whole.end});
    }
}

void appendSpans(DialectSpans &spans, QStringView text, Range part)
{
    for (const DialectSpan &span : findDialectSpans(part.of(text)))
        spans.append({span.kind, span.range.shifted(part.start), span.words.shifted(part.start)});
}

} // namespace

DialectSpans findSpansInBook(QStringView text)
{
    DialectSpans spans;
    forEachFile(text, [&](Range head, Range body) {
        DialectSpans inHead;
        appendSpans(inHead, text, head);
        inHead.removeIf([](const DialectSpan &span) { return span.kind != DialectSpan::Kind::Private; });
        appendSpans(spans += inHead, text, body);
    });
    return spans;
}

QList<Range> findWithheld(QStringView text, Syntax syntax, Comments comments)
{
    QList<Range> withheld;
    for (const FileSpan &file : findFiles(text)) {
        if (!file.label.isEmpty())
            withheld.append(file.labelLine());
        if (syntax == Syntax::Fountain && comments == Comments::Withheld) {
            for (const Range hidden : fountain::findHidden(file.text.of(text)))
                withheld.append(hidden.shifted(file.text.start));
        }
    }
    if (comments == Comments::Shared || syntax == Syntax::Fountain)
        return withheld;
    forEachFile(text, [&](Range head, Range body) {
        DialectSpans spans;
        if (!scanForComments(body.of(text)).comments.isEmpty())
            appendSpans(spans, text, body);
        withheld << head << rangesOf(spans, DialectSpan::Kind::Private);
    });
    return mergedRanges(std::move(withheld));
}

QString withoutWithheld(QStringView words, Syntax syntax)
{
    return textWithout(words, wholeOf(words), findWithheld(words, syntax));
}

} // namespace stet
