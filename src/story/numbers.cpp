#include "base/resource.h"
#include "story/details.h"

#include <QRegularExpression>

namespace stet {
namespace {

struct NumberWord {
    double value = 0;
    bool isDoubtful = false;
};

const QHash<QString, NumberWord> &numberWords()
{
    static const auto words = [] {
        QHash<QString, NumberWord> all;
        for (const QString &line : resourceLines("rewrite/numbers.txt")) {
            const QStringList fields = line.split(u' ');
            for (QString word : fields.sliced(1)) {
                const NumberWord meaning{fields.first().toDouble(), word.startsWith(u'?')};
                all.insert(word.remove(u'?'), meaning);
            }
        }
        return all;
    }();
    return words;
}

QString unitNamed(const QString &word)
{
    static const auto units = [] {
        QHash<QString, QString> all;
        for (const QString &line : resourceLines("rewrite/units.txt")) {
            for (const QString &spelling : line.split(u' '))
                all.insert(spelling, line.section(u' ', 0, 0));
        }
        return all;
    }();
    return units.value(word.toLower());
}

/// Reads the words of one number from left to right: "two hundred and six", "2.5 million".
class Numeral {
public:
    explicit Numeral(double value) : m_group(value), m_last(value) {}

    [[nodiscard]] QString key() const { return QString::number(m_whole + m_group, 'g', 16); }

    /// False if `word` begins another number, as in "five six".
    bool take(double word, bool followsAnd)
    {
        const bool isTens = m_last >= 20 && m_last < 100 && std::fmod(m_last, 10) == 0;
        if (word >= 100 && !followsAnd && m_last < word) {
            m_group *= word;
            if (word > 100)
                m_whole += std::exchange(m_group, 0);
        } else if (word < 100 && (m_last >= 100 || (isTens && word < 10 && !followsAnd))) {
            m_group += word;
        } else {
            return false;
        }
        m_last = word;
        return true;
    }

private:
    double m_whole = 0;
    double m_group;
    double m_last;
};

QRegularExpressionMatch matchAt(const QRegularExpression &pattern, const QString &text, qsizetype position)
{
    return pattern.match(text, position, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

void readOnInWords(const QString &text, double value, Detail &number)
{
    static const QRegularExpression nextWord(R"((?:-|\s+(and\s+)?)(\p{L}+))");
    Numeral numeral(value);
    for (;;) {
        const auto match = matchAt(nextWord, text, number.range.end);
        const auto word = numberWords().constFind(match.captured(2).toLower());
        if (word == numberWords().cend() || !numeral.take(word->value, match.hasCaptured(1)))
            break;
        number.range.end = match.capturedEnd();
        number.isDoubtful = false;
    }
    number.key = numeral.key();
}

void readUnit(const QString &text, Detail &number)
{
    static const QRegularExpression unit(R"([\s\x{A0}-]?([%€]|°?\p{L}+(?:\.m)?)(?: cent\b)?)");
    const auto match = matchAt(unit, text, number.range.end);
    const bool isHalfOfPerCent = match.captured(1) == u"per" && !match.captured().endsWith(u"cent");
    if (const QString name = unitNamed(match.captured(1)); !name.isEmpty() && !isHalfOfPerCent) {
        number.unit = number.unit.isEmpty() ? name : number.unit;
        number.range.end = match.capturedEnd();
    }
}

QString plainDigits(QString figure)
{
    static const QRegularExpression thousands(R"(,(?=\d{3}(?!\d)))");
    for (QChar &c : figure)
        c = c.isDigit() ? QChar(u'0' + c.digitValue()) : c;
    return figure.remove(thousands).replace(u'−', u'-');
}

} // namespace

Details findNumbers(const QString &text)
{
    static const QRegularExpression candidate(
        R"(([$£€¥])?((?:(?<![^\s(])[-−])?\p{Nd}+(?:[.,:/]\p{Nd}+)*)|([一二三四五六七八九十百千万亿两零〇]+)|\p{Latin}+)");
    Details details;
    for (const QRegularExpressionMatch &match : candidate.globalMatch(text)) {
        Detail number{.range = {match.capturedStart(), match.capturedEnd()}, .unit = match.captured(1)};
        if (!details.isEmpty() && number.range.start < details.last().range.end)
            continue;
        if (match.hasCaptured(2)) {
            number.key = plainDigits(match.captured(2));
            bool isOneValue = false;
            if (const double value = number.key.toDouble(&isOneValue); isOneValue && number.key.size() < 16)
                readOnInWords(text, value, number);
        } else if (match.hasCaptured(3)) {
            number.key = match.captured(3);
            number.isDoubtful = number.key == u"一";
        } else if (const auto word = numberWords().constFind(match.captured().toLower());
                   word != numberWords().cend()) {
            number.isDoubtful = word->isDoubtful;
            readOnInWords(text, word->value, number);
        } else {
            continue;
        }
        readUnit(text, number);
        details.append(number);
    }
    return details;
}

} // namespace stet
