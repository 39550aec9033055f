#include "manuscript/divisions.h"

#include "base/resource.h"

#include <QRegularExpression>

namespace stet {
namespace {

struct DivisionPattern {
    Division::Kind kind;
    QRegularExpression expression; ///< Captures the label, then the title.
};

struct DivisionList {
    QHash<QString, QStringList> words; ///< By kind.
    QHash<QString, int> values;        ///< Of the words that spell numbers.
};

const DivisionList &divisionList()
{
    static const DivisionList list = [] {
        DivisionList read;
        for (const QString &line : resourceLines("lists/divisions.txt")) {
            QStringList words = line.split(u' ');
            const QString kind = words.takeFirst();
            const int value = kind.toInt();
            read.words[value > 0 || kind == u"last" ? QString("number") : kind] += words;
            for (const QString &word : std::as_const(words))
                read.values.insert(word, value);
        }
        return read;
    }();
    return list;
}

int valueOfRoman(const QString &numeral)
{
    static const QRegularExpression wellFormed("^c{0,4}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$");
    if (!wellFormed.match(numeral).hasMatch())
        return 0;
    constexpr std::array values{1, 5, 10, 50, 100};
    int total = 0;
    int previous = 0;
    for (const QChar letter : numeral) {
        const int value = values[QStringView(u"ivxlc").indexOf(letter)];
        total += previous < value ? value - 2 * previous : value;
        previous = value;
    }
    return total;
}

/// In the digits of any script, or in Chinese numerals.
int valueOfFigures(QStringView figures)
{
    constexpr qsizetype mostFigures = 7;
    constexpr std::array units{10, 100, 1000};
    int total = 0;
    int digits = 0;
    for (const QChar c : figures) {
        const qsizetype digit =
            c.isDigit() ? c.digitValue() : QStringView(u"〇一二三四五六七八九零").indexOf(c) % 10;
        const qsizetype unit = QStringView(u"十百千").indexOf(c);
        if (figures.size() > mostFigures || (digit < 0 && unit < 0))
            return 0;
        if (unit >= 0)
            total += std::max(1, std::exchange(digits, 0)) * units[unit];
        else
            digits = digits * 10 + int(digit);
    }
    return total + digits;
}

int valueOfWords(QString spelt)
{
    int total = 0;
    for (const QString &word : spelt.replace(u'-', u' ').split(u' ')) {
        const int value = divisionList().values.value(word);
        const bool multiplies = value == 100 && total < 10;
        if (value == 0 || (!multiplies && (total % (value < 10 ? 10 : 100) != 0 || total == 10)))
            return 0;
        total = multiplies ? std::max(total, 1) * value : total + value;
    }
    return total;
}

QList<DivisionPattern> divisionPatterns()
{
    const auto anyOf = [](const QString &kind) {
        return "(?i:" + divisionWords(kind).join(u'|').replace(u'.', QString("\\.")) + u')';
    };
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
            return Division{pattern.kind, match.captured(1), match.captured(2)};
    }
    return {};
}

std::optional<int> readNumber(QStringView label)
{
    const QString lower = label.toString().toLower();
    const int value = std::max({valueOfFigures(lower), valueOfRoman(lower), valueOfWords(lower)});
    return value > 0 || label == u"0" ? std::optional(value) : std::nullopt;
}

QStringList divisionWords(const QString &kind)
{
    return divisionList().words.value(kind);
}

} // namespace stet
