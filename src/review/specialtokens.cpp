#include "review/specialtokens.h"

#include <QRegularExpression>

namespace stet {
namespace {

constexpr QChar wordJoiner = u'\u2060';

} // namespace

QString disarmSpecialTokens(QString text)
{
    static const QRegularExpression opening(
        R"((<(?=[|\x{FF5C}]|\w+\|>|</?SYS>|/?(?:s|bos|eos|think|tool_\w+|(?:start|end)_of_\w+)>))"
        R"(|\[(?=/?(?:INST|SYSTEM_PROMPT|TOOL_\w+)\])))");
    return text.replace(opening, QString("\\1") + wordJoiner);
}

QString restoreSpecialTokens(QString text)
{
    static const QRegularExpression parted(R"((?<=[<\[])\x{2060})");
    return text.remove(parted);
}

} // namespace stet
