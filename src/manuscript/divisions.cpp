#include "manuscript/divisions.h"

#include "base/resource.h"

#include <QRegularExpression>

namespace stet {
namespace {

struct DivisionPattern {
    Division::Kind kind;
    QRegularExpression expression; ///< Captures the label, then the title.
};

QList<DivisionPattern> divisionPatterns()
{
    QHash<QString, QStringList> words;
    for (const QString &line : resourceLines("lists/divisions.txt")) {
        const QStringList fields = line.split(u' ');
        for (const QString &word : fields.sliced(1))
            words[fields.first()].append(QRegularExpression::escape(word));
    }
    const auto anyOf = [&](const QString &kind) { return "(?i:" + words.value(kind).join(u'|') + u')'; };
    const QString figure = R"(\d{1,4}[A-Za-z]?|[IVXLC]{1,9})";
    const QString spelt = anyOf("number") + "(?:[- ]" + anyOf("number") + ")*";
    const QString number = u'(' + figure + "|[ivxlc]{1,9}|" + spelt + u')';
    // After a mere space only a capital opens a title, which tells "Part two of the plan was…" from a
    // heading.
    const QString title = R"((?:[.:]?|(?:\s*[.:)—–-]+\s*|\s+(?=[\p{Lu}“"‘']))(\S.*))$)";
    const auto pattern = [](const QString &text) {
        return QRegularExpression(u'^' + text, QRegularExpression::UseUnicodePropertiesOption);
    };
    const QString han = "第([0-9０-９〇零一二三四五六七八九十百千]+)";

    using enum Division::Kind;
    return {{Chapter, pattern(anyOf("chapter") + R"(\s+(?i:the\s+)?)" + number + title)},
            {Part, pattern(anyOf("part") + R"(\s+(?i:the\s+)?)" + number + title)},
            {Chapter, pattern("(?:" + number + R"(\s+)?)" + anyOf("unnumbered") + title)},
            {Chapter, pattern(number + R"(\.?\s+)" + anyOf("chapter") + title)},
            {Chapter, pattern(han + R"([章回話话]\s*(\S.*)?$)")},
            {Part, pattern(han + R"([部卷篇](?:\s+(\S.*))?$)")},
            {Number, pattern(u'(' + figure + R"()(?:\.?|(?:[.:)]\s+|\s+[—–-]\s+|(?<=\d)\s+)(\S.*))$)")}};
}

} // namespace

std::optional<Division> readDivision(QStringView heading)
{
    static const QList<DivisionPattern> patterns = divisionPatterns();
    const QString text = heading.toString().simplified();
    for (const DivisionPattern &pattern : patterns) {
        if (const auto match = pattern.expression.match(text); match.hasMatch())
            return Division{pattern.kind, match.captured(1), match.capturedLength(2) > 0};
    }
    return {};
}

} // namespace stet
