#include "support/servers/dialect.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace stet::test {

const ServedModel *ServerSetup::find(const QString &name) const
{
    const auto model = std::ranges::find(models, name, &ServedModel::name);
    return model == models.end() ? nullptr : &*model;
}

QStringList Chat::advisors() const
{
    static const QRegularExpression heading(R"(^## .* \(id: (\w+)\)$)", QRegularExpression::MultilineOption);
    QStringList ids;
    for (const QRegularExpressionMatch &match : heading.globalMatch(prompt))
        ids.append(match.captured(1));
    return ids;
}

qsizetype Chat::threads() const
{
    return prompt.count("\n## Thread ");
}

std::optional<Response> Dialect::checkHeaders(const Headers &headers) const
{
    if (!m_setup.key.isEmpty() && headers.value("authorization") != "Bearer " + m_setup.key.toUtf8())
        return describe(Trouble::BadKey);
    return {};
}

QByteArray toJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QList<QJsonValue> itemsOf(const QJsonValue &array)
{
    const QJsonArray items = array.toArray();
    return {items.begin(), items.end()};
}

qint64 countTokens(const QString &text)
{
    return (text.toUtf8().size() + 3) / 4;
}

qint64 countToolTokens(const QJsonValue &body)
{
    return body[u"tools"].isArray() ? countTokens(QString::fromUtf8(toJson({{"tools", body[u"tools"]}}))) : 0;
}

QString unknownField(const QJsonValue &object, const QStringList &known)
{
    QStringList names = object.toObject().keys();
    names.removeIf([&](const QString &name) { return known.contains(name); });
    return names.value(0);
}

QString strictSchemaFault(const QJsonValue &schema)
{
    const QString unknown = unknownField(
        schema, {"type", "properties", "items", "enum", "description", "required", "additionalProperties"});
    if (!unknown.isEmpty() || !schema[u"type"].isString())
        return "A schema needs a type, and may not use: " + unknown;
    if (schema[u"type"].toString() == u"array")
        return strictSchemaFault(schema[u"items"]);
    if (schema[u"type"].toString() != u"object")
        return {};
    if (schema[u"additionalProperties"].toBool(true))
        return "additionalProperties must be false";
    const QJsonObject fields = schema[u"properties"].toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (!schema[u"required"].toArray().contains(field.key()))
            return field.key() + " must be required";
        if (QString fault = strictSchemaFault(field.value()); !fault.isEmpty())
            return fault;
    }
    return {};
}

QString toolFault(const QJsonValue &name, const QJsonValue &schema)
{
    static const QRegularExpression allowed(R"(^[\w-]{1,64}$)");
    if (!name.toString().contains(allowed))
        return "A tool needs a name of letters, digits, _ and -";
    return schema[u"type"].toString() == u"object" ? QString() : "A tool's schema must be of type object";
}

QString callId(const Chat &chat, qsizetype index)
{
    return QString("call_%1").arg(chat.results.size() + index);
}

void PromptCache::use(const QByteArray &settings, const QStringList &marked, TokenCounts &tokens)
{
    constexpr int lifeInSeconds = 300;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QString &prefix : marked) {
        const qint64 size = countTokens(prefix);
        if (size < m_shortestPrefix)
            continue;
        QDateTime &expiry = m_expiries[settings + prefix.toUtf8()];
        if (expiry.isValid() && expiry > now)
            tokens.cached = size;
        tokens.cacheWrite = size - tokens.cached;
        expiry = now.addSecs(lifeInSeconds);
    }
}

} // namespace stet::test
