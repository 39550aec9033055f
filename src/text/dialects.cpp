#include "text/dialects.h"

#include "text/characters.h"
#include "text/comments.h"
#include "text/cuts.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace stet {
namespace {

using SpanKind = DialectSpan::Kind;

/// Each pattern has one group, which holds the words, unless they are all of it or none. In a pattern `⏎` is
/// a line break within a paragraph. Every repeat stops at the next mark of its own kind, so time is linear.
struct Notation {
    enum class Words { Group, All, None };

    std::optional<SpanKind> kind; ///< None for what is only to be passed over.
    Words words = Words::None;
    QString pattern;
};

QString nested(const QString &opener, const QString &closer)
{
    const QString plain = "[^" + opener + closer + R"(\n\\]++|\\.|⏎)";
    QString content = "(?:" + plain + ")*+";
    for (int depth = 0; depth < 3; ++depth)
        content = "(?:" + plain + u'|' + opener + content + closer + ")*+";
    return content;
}

QList<Notation> listNotations()
{
    using enum DialectSpan::Kind;
    using enum Notation::Words;
    const QString braces = R"(\{)" + nested(R"(\{)", R"(\})") + R"(\})";
    const QString value = R"((?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}<>]++))";
    const QString attributes =
        R"(\{:?\h*+(?:(?:[#.]\p{L}[\p{L}\w:.-]*+|[\w-]++=)" + value + R"(|=\w++|-)[\h,]*+)++\})";
    const auto critic = [](const QString &sign) {
        return R"((?:[^{)" + sign + R"(]++|\{(?!)" + sign + sign + ")|" + sign + "(?!" + sign + R"(\}))";
    };
    return {
        {CriticChange, None, R"(\{\+\+()" + critic(R"(\+)") + R"()*+)\+\+\})"},
        {CriticChange, Group, R"(\{--()" + critic(R"(\-)") + R"()*+)--\})"},
        {CriticChange, Group, R"(\{~~((?:[^{~]++|\{(?!~~)|~(?!>|~\}))*+)~>)" + critic("~") + R"()*+~~\})"},
        {CriticHighlight, Group, R"(\{==()" + critic("=") + R"()*+)==\})"},

        {Formula, All, R"((\$\$)(?:(?:[^$\\\n]++|\\.|\$(?!\$)|⏎)++|\h*+\n[^$]++(?<=\n))\$\$)"},
        {Formula, All, R"((?<![\w$])(\$)(?![\s$])(?:[^$\\\n]++|\\.|⏎)++(?<!\s)\$(?![\d$]))"},
        {Formula, All, R"((\\\()(?=[^\n=^_\\]{0,200}+(?:[=^_]|\\\w))(?:[^\\\n]++|\\[^()\n])++\\\))"},
        {Formula, All, R"(^(\\\[)\h*+\n(?:[^\\\n]++|\\[^\[\]]|⏎)++\\\])"},
        {Formula, All,
         R"(\\begin\{((?:equation|align(?:ed)?|gather|multline|eqnarray|(?:display)?math|[pbv]?matrix|cases)"
         R"(|tabular|table|figure|tikzpicture|verbatim)\*?)\})"
         R"((?:[^\\]++|\\(?!(?:begin|end)\{\g{-1}\}))*+\\end\{\g{-1}\})"},
        {Formula, All, R"((\\)[a-zA-Z]++\*?(?:\[[^\[\]\n]*+\])?(?:)" + braces + ")++"},
        {Formula, All, R"((?<![\w:])(\\)[a-zA-Z]{2,}+)"},
        {{}, None, R"((\\[[:punct:]]|\]\([^()\s]*+|://[^\s<>\]^{]*+))"},

        {Embed, Group, R"(!\[\[([^\[\]|\n]++)[^\[\]\n]*+\]\])"},
        {WikiLink, Group, R"(\[\[(?:[^\[\]|\n]*+\|)?((?:[^\[\]\n]++|⏎)++)\]\](?!\())"},
        {InlineNote, Group, R"(\^\[(?!\^)()" + nested(R"(\[)", R"(\])") + R"()\](?!\())"},
        {Callout, None, R"((?<=>|> )(\[!)[\w-]++\][+-]?(?!\())"},
        {Attributed, Group, R"(\[((?:[^\[\]\n]++|⏎)++)\])" + attributes},
        {Citation, All, R"((\[)(?:[^\[\]@\n]++|⏎)*+(?<!\w)@\w(?:[^\[\]\n]++|⏎)*+\](?![(\[:]))"},
        {Citation, All, R"((?<![\p{L}\d/@.])(@)\p{L}[\p{L}\d]*+(?:[_:.#/+-][\p{L}\d]++)*+)"},
        {Highlight, Group, R"((?<![=\w])==(?![\s=>])((?:[^=\n]++|=(?!=)|⏎)++)(?<!\s)==(?!=))"},

        {Directive, None, R"((?<=[)\]\x{1}])())" + attributes},
        {Directive, None, "()" + attributes + R"((?=[\h\x{2}]*+$))"},
        {Directive, None,
         R"(^(\{)(?:(?:front|main|back)matter|pagebreak|/?(?:aside|blurb|blockquote)(?:,[^{}\n]*+)?)"
         R"(|(?:align|alt|caption|class|format|height|id|lang|line-numbers|sample|title|type|width):[^{}\n]++))"
         R"(\}(?=\h*+$))"},
        {Directive, None, R"((\{\{)(?:<[^{}\n]*+(?<=>)|#[a-z_]++\h[^{}\n]*+)\}\})"},
        {Directive, None, R"(^(:::):*+\h*+(?:\{[^{}\n]*+\}|[\w-]++)?[\h:]*+$)"},
        {Directive, None, R"((?<!\S)(\^)[a-zA-Z\d][a-zA-Z\d-]{2,}+(?=[\h\x{2}]*+$))"},
        {Directive, None, R"(^<(script|style)\b(?:[^<]++|<(?!/?\g{-1}))*+</\g{-1}>)"},
        {Tag, None,
         R"(</?(a|abbr|article|aside|audio|blockquote|center|d[dlt]|details|div|figcaption|figure|font|footer)"
         R"(|h[1-6r]|header|iframe|img|kbd|li|mark|[ou]l|p|pre|section|summary|t[dhr]|table|tbody|thead|video))"
         R"((?:\s++(?:open|[\w:-]++=)"
             + value + R"())*+\s*+/?>)"},
        {{}, None, R"((<)[a-z]++\h++[\w-]++=[^<>\n]*+>)"},
        {LineMarker, None, R"(^([ABCDEGIQTWX])(?=>(?:\h|$)))"},
        {LineMarker, None, R"(^(-)(?=#\h))"},
        {LineMarker, None, R"(^(\|)\h(?=[^|\n]++$))"},
    };
}

const QList<Notation> &notations()
{
    static const QList<Notation> all = listNotations();
    return all;
}

QRegularExpression joinNotations()
{
    QStringList patterns;
    for (const Notation &notation : notations())
        patterns.append(notation.pattern);
    return QRegularExpression(patterns.join(u'|').replace("⏎", R"(\n(?!\h*+\n))"),
                              QRegularExpression::MultilineOption);
}

/// Most paragraphs of a novel have none of these signs, and cost no more than this.
bool mayHaveDialect(QStringView text)
{
    return std::ranges::any_of(text,
                               [](QChar c) {
                                   switch (c.unicode()) {
                                   case u'$':
                                   case u'%':
                                   case u'<':
                                   case u'=':
                                   case u'>':
                                   case u'@':
                                   case u'[':
                                   case u'\\':
                                   case u'^':
                                   case u'{':
                                       return true;
                                   default:
                                       return false;
                                   }
                               })
           || text.contains(u":::") || text.contains(u"-#") || text.startsWith(u"| ")
           || text.contains(u"\n| ");
}

void findNotations(const QString &masked, Range within, int depth, DialectSpans &spans)
{
    static const QRegularExpression any = joinNotations();
    constexpr int deepestNesting = 4;
    if (depth > deepestNesting || !mayHaveDialect(within.of(masked)))
        return;
    for (const QRegularExpressionMatch &match :
         any.globalMatch(masked.sliced(within.start, within.length()))) {
        const int group = match.lastCapturedIndex();
        const Notation &notation = notations()[group - 1];
        if (!notation.kind || (depth > 0 && notation.kind == SpanKind::LineMarker))
            continue;
        const Range range = Range{match.capturedStart(), match.capturedEnd()}.shifted(within.start);
        Range words = notation.words == Notation::Words::All ? range : Range{range.end, range.end};
        if (notation.words == Notation::Words::Group)
            words = Range{match.capturedStart(group), match.capturedEnd(group)}.shifted(within.start);
        spans.append({*notation.kind, range, words});
        if (notation.words == Notation::Words::Group && notation.kind != SpanKind::Embed)
            findNotations(masked, words, depth + 1, spans);
    }
}

bool isGap(char32_t c)
{
    return c == U' ' || c == U'\t';
}

/// A heading's or an item's, which needs the space after it.
bool endsLineMarker(QStringView text)
{
    static const QRegularExpression marker(R"((?:^|\n)[>\h]*(?:#{1,6}|[-+*]|\d{1,3}[.)])$)");
    constexpr qsizetype longestMarker = 24;
    return text.right(longestMarker).toString().contains(marker);
}

/// Widens `range`, but not to before `earliest`, so that the words on its two sides are left one space apart.
Range withSpareSpace(QStringView text, Range range, qsizetype earliest)
{
    qsizetype start = range.start;
    while (start > earliest && isGap(text[start - 1].unicode()))
        --start;
    const char32_t before = codePointBefore(text, start);
    const char32_t after = codePointAt(text, range.end);
    if (before != 0 && !QChar::isSpace(before) && !endsLineMarker(text.first(start))) {
        const bool isApart =
            after == 0 || QChar::isSpace(after) || QStringView(u".,;:!?)").contains(text[range.end]);
        return {isApart ? start : range.start, range.end};
    }
    while (isGap(codePointAt(text, range.end)))
        ++range.end;
    return range;
}

} // namespace

DialectSpans findDialectSpans(QStringView text)
{
    if (!mayHaveDialect(text))
        return {};
    const CommentScan scan = scanForComments(text);
    DialectSpans spans;
    for (const Range comment : scan.comments)
        spans.append({SpanKind::Private, comment, {comment.end, comment.end}});
    for (const Range mark : scan.unclosed)
        spans.append({SpanKind::Unclosed, mark, mark});
    findNotations(overwritten(overwritten(text.toString(), scan.code, u'\x1'), scan.comments, u'\x2'),
                  wholeOf(text), 0, spans);
    std::ranges::stable_sort(spans, {}, [](const DialectSpan &span) { return span.range.start; });

    qsizetype earliest = 0;
    for (DialectSpan &span : spans) {
        if (span.kind == SpanKind::Private || span.kind == SpanKind::Directive
            || span.kind == SpanKind::Callout) {
            span.range = withSpareSpace(text, span.range, earliest);
            span.words = {span.range.end, span.range.end};
        }
        earliest = std::max(earliest, span.words.isEmpty() ? span.range.end : span.words.start);
    }
    return spans;
}

QList<Range> unreadParts(const DialectSpans &spans)
{
    QList<Range> parts;
    for (const DialectSpan &span : spans)
        parts << span.marks()[0] << span.marks()[1];
    return mergedRanges(std::move(parts));
}

QList<Range> rangesOf(const DialectSpans &spans, DialectSpan::Kind kind)
{
    QList<Range> ranges;
    for (const DialectSpan &span : spans) {
        if (span.kind == kind)
            ranges.append(span.range);
    }
    return ranges;
}

} // namespace stet
