#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonValue>
#include <QStringDecoder>

#include <nlohmann/json.hpp>

template<>
struct nlohmann::adl_serializer<QString> {
    static void to_json(ordered_json &json, const QString &text) { json = text.toStdString(); }

    static void from_json(const ordered_json &json, QString &text)
    {
        QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
        text = decode(QByteArrayView(json.get_ref<const std::string &>()));
    }
};

namespace stet {

/// For JSON that Stet writes. Fields come out in the order in which they are put in, which QJsonObject would
/// sort: a model writes its reply in the order of the schema, and a person reads it so.
using Json = nlohmann::ordered_json;

/// An `indent` of -1 gives one line.
[[nodiscard]] inline QByteArray toBytes(const Json &json, int indent = -1)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

/// For what a server has sent, and expects back.
[[nodiscard]] inline Json fromQt(const QJsonValue &value)
{
    return Json::parse(QJsonDocument(QJsonArray{value}).toJson(), nullptr, false).front();
}

} // namespace stet
