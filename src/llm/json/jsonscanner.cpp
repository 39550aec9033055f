#include "llm/json/jsonscanner.h"

#include "base/tr.h"
#include "llm/json/jsonvalues.h"

namespace stet {

JsonScanner::JsonScanner(const QStringList &watched, JsonLimits limits) : m_limits(limits)
{
    for (const QString &path : watched)
        m_watched.append(path.split(u'/'));
}

Result<QList<JsonScanner::Found>> JsonScanner::feed(QStringView piece)
{
    QList<Found> found;
    for (const QChar c : piece) {
        if (m_hasOverrun)
            break;
        if (m_levels.empty() && c.isSpace())
            continue;
        if (m_levels.empty() && !m_text.isEmpty())
            return fail(ErrorCode::BadReply, Tr::tr("it goes on after its JSON has ended"));
        if (m_levels.empty() && c != u'{')
            return fail(ErrorCode::BadReply, Tr::tr("it is not a JSON object"));
        m_text.append(c);
        if (const auto scanned = m_stringStart ? scanInString(c, found) : scanStructure(c, found); !scanned)
            return fail(scanned.error());
    }
    return found;
}

Result<QJsonObject> JsonScanner::finish() const
{
    if (m_text.isEmpty())
        return fail(ErrorCode::BadReply, Tr::tr("it is empty"));
    if (!m_levels.empty())
        return fail(ErrorCode::BadReply, Tr::tr("it stops in the middle of its JSON"));
    return parseObject(m_text.toUtf8());
}

Result<void> JsonScanner::scanInString(QChar c, QList<Found> &found)
{
    if (std::exchange(m_isEscaped, false))
        return {};
    m_isEscaped = c == u'\\';
    if (c != u'"') {
        m_hasOverrun = m_limits.characters > 0 && m_text.size() - *m_stringStart - 1 > m_limits.characters;
        return {};
    }
    const qsizetype start = *std::exchange(m_stringStart, std::nullopt);
    Level &level = m_levels.back();
    if (!std::exchange(level.awaitsKey, false))
        return closeValue(start, found);
    return valueFrom(start).map([&](const QJsonValue &key) { level.key = key.toString(); });
}

Result<void> JsonScanner::scanStructure(QChar c, QList<Found> &found)
{
    const qsizetype position = m_text.size() - 1;
    if (c == u'"') {
        m_stringStart = position;
    } else if (c == u',') {
        Level &level = m_levels.back();
        level.awaitsKey = level.isObject;
        m_hasOverrun = !level.isObject && ++level.wholeItems == m_limits.items;
    } else if (c == u'{' || c == u'[') {
        if (m_levels.size() == deepest)
            return fail(ErrorCode::BadReply, Tr::tr("it is nested more than %1 levels deep").arg(deepest));
        m_levels.push_back({.start = position, .isObject = c == u'{', .awaitsKey = c == u'{'});
    } else if (c == u'}' || c == u']') {
        if (m_levels.back().isObject != (c == u'}'))
            return fail(ErrorCode::BadReply, Tr::tr("its brackets do not match"));
        const qsizetype start = m_levels.back().start;
        m_levels.pop_back();
        return closeValue(start, found);
    }
    return {};
}

Result<void> JsonScanner::closeValue(qsizetype start, QList<Found> &found) const
{
    const auto path = std::ranges::find_if(m_watched, [this](const QStringList &steps) {
        return std::ranges::equal(steps, m_levels, {}, {}, &Level::key);
    });
    if (path == m_watched.end())
        return {};
    return valueFrom(start).map([&](const QJsonValue &value) { found.append({path->join(u'/'), value}); });
}

Result<QJsonValue> JsonScanner::valueFrom(qsizetype start) const
{
    // QJsonDocument reads no bare string.
    return parseObject("{\"\":" + QStringView(m_text).sliced(start).toUtf8() + '}')
        .map([](const QJsonObject &wrapper) { return wrapper.value(QString()); });
}

} // namespace stet
