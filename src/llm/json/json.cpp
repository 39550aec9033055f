#include "llm/json/json.h"

#include "base/tr.h"

#include <QJsonDocument>
#include <QUuid>

namespace stet {

Result<QJsonObject> parseObject(const QByteArray &json)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error == QJsonParseError::IllegalUTF8String)
        return fail(ErrorCode::BadReply, Tr::tr("it is not valid UTF-8"));
    if (error.error != QJsonParseError::NoError) {
        return fail(ErrorCode::BadReply,
                    Tr::tr("it is not JSON (%1 at byte %2)").arg(error.errorString()).arg(error.offset));
    }
    if (!document.isObject())
        return fail(ErrorCode::BadReply, Tr::tr("it is not a JSON object"));
    return document.object();
}

QList<QJsonValue> valuesOf(const QJsonValue &array)
{
    const QJsonArray items = array.toArray();
    return {items.begin(), items.end()};
}

QString compactJson(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonValue JsonWriter::verbatim(const QByteArray &json)
{
    // Random, so that no text in the document can pass for it.
    const QByteArray token = QUuid::createUuid().toByteArray(QUuid::Id128);
    m_verbatim.append({'"' + token + '"', json});
    return QString::fromLatin1(token);
}

QByteArray JsonWriter::write(const QJsonObject &object) const
{
    QByteArray json = QJsonDocument(object).toJson(QJsonDocument::Compact);
    for (const auto &[token, text] : m_verbatim)
        json.replace(token, text);
    return json;
}

} // namespace stet
