#include "llm/modeltext.h"

#include "base/resultcache.h"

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

QString fenced(const QString &name, const QString &text)
{
    // No text can hold its own hash. Unlike a random tag, a hash keeps the provider's cache.
    const QString tag = name + u'-' + QString::fromLatin1(fingerprint({text}).first(12));
    return disarmSpecialTokens(u'<' + tag + ">\n" + text + "\n</" + tag + u'>');
}

QString unwrapped(QStringView paragraph)
{
    static const QRegularExpression lineWrap(R"((?<![ \t])[ \t]*+\n[ \t>]*+)");
    return paragraph.toString().replace(lineWrap, " ");
}

QString shortened(QStringView text, qsizetype length)
{
    if (text.size() > length)
        text.truncate(text[length].isLowSurrogate() ? length - 1 : length);
    return text.toString();
}

QString promptTitle(const QString &title)
{
    return shortened(title.simplified(), 500);
}

QString readableText(const QJsonValue &written)
{
    // Going through UTF-8 also replaces half of a surrogate pair, which JSON can spell.
    QString text = QString::fromUtf8(written.toString().toUtf8());
    text.removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != u'\n' && c != u'\t'; });
    return text;
}

QString copiedText(const QJsonValue &written)
{
    return restoreSpecialTokens(readableText(written));
}

} // namespace stet
