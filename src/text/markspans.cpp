#include "text/markspans.h"

#include <QHash>

namespace stet {
namespace {

QString styleKey(QStringView mark)
{
    static const QHash<QString, QString> tags{{"<i>", "*"}, {"<em>", "*"}, {"<b>", "**"}, {"<strong>", "**"}};
    QString key = mark.toString();
    if (!key.startsWith(u'<'))
        return key.replace(u'_', u'*');
    key.replace("</", "<");
    return tags.value(key, key);
}

QString spanKey(QStringView text, const MarkSpan &span)
{
    const QStringView first = (span.opener.isEmpty() ? span.closer : span.opener).of(text);
    if (span.kind == InlineMark::Kind::Style)
        return styleKey(first);
    if (span.kind == InlineMark::Kind::Link && span.isPair())
        return span.closer.of(text).toString();
    if (span.kind == InlineMark::Kind::WikiLink && span.isPair() && !first.endsWith(u'|'))
        return span.opener.united(span.closer).of(text).toString();
    return first.toString().simplified();
}

} // namespace

std::vector<MarkSpan> markSpans(const Tokens &tokens)
{
    std::vector<MarkSpan> spans;
    for (const InlineMark &mark : tokens.marks) {
        const bool opens = mark.side == InlineMark::Side::Opens;
        if (mark.partner >= 0 && !opens)
            continue;
        const Range last = mark.partner >= 0 ? tokens.marks[mark.partner].range : mark.range;
        MarkSpan span{.kind = mark.kind,
                      .tokens = {tokens.indexFrom(mark.range.start), tokens.indexFrom(last.start)},
                      .opener = opens ? mark.range : Range(),
                      .closer = opens && mark.partner < 0 ? Range() : last};
        span.key = spanKey(tokens.text, span);
        spans.push_back(std::move(span));
    }
    return spans;
}

} // namespace stet
