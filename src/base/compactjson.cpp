#include "base/compactjson.h"

#include <QJsonDocument>

namespace stet {

QString compactJson(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QString compactJson(const QJsonArray &array)
{
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

QString jsonString(const QString &text)
{
    return compactJson(QJsonArray{text}).sliced(1).chopped(1);
}

} // namespace stet
