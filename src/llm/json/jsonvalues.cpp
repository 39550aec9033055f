#include "llm/json/jsonvalues.h"

#include "base/tr.h"

#include <QJsonDocument>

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

} // namespace stet
