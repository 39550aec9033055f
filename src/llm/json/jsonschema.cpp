#include "llm/json/jsonschema.h"

#include "llm/json/jsonvalues.h"

#include <QJsonArray>
#include <valijson/adapters/qtjson_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace stet {
namespace {

QJsonObject withoutFields(QJsonObject schema, const QStringList &names)
{
    if (schema.contains(u"items"))
        schema.insert("items", withoutFields(schema.value(u"items").toObject(), names));
    if (!schema.contains(u"properties"))
        return schema;
    QJsonObject fields = schema.value(u"properties").toObject();
    for (const QString &name : fields.keys()) {
        if (names.contains(name))
            fields.remove(name);
        else
            fields.insert(name, withoutFields(fields.value(name).toObject(), names));
    }
    schema.insert("properties", fields);
    schema.insert("required", QJsonArray::fromStringList(fields.keys()));
    return schema;
}

/// `value` with only the fields that `schema` names, and its enums in lower case.
QJsonValue essentialsOf(const QJsonValue &value, const QJsonValue &schema)
{
    if (value.isString() && schema[u"enum"].isArray())
        return value.toString().toLower();
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue &item : valuesOf(value))
            items.append(essentialsOf(item, schema[u"items"]));
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject fields;
    const QJsonObject known = schema[u"properties"].toObject();
    for (auto field = known.begin(); field != known.end(); ++field) {
        if (const QJsonValue given = value[field.key()]; !given.isUndefined())
            fields.insert(field.key(), essentialsOf(given, field.value()));
    }
    return fields;
}

} // namespace

std::optional<QString> findSchemaFault(const QJsonValue &value, const QJsonObject &schema)
{
    using valijson::adapters::QtJsonAdapter;
    valijson::Schema parsed;
    valijson::SchemaParser().populateSchema(QtJsonAdapter(schema), parsed);

    valijson::ValidationResults results;
    if (valijson::Validator().validate(parsed, QtJsonAdapter(value), &results))
        return {};
    valijson::ValidationResults::Error first;
    results.popError(first);

    QStringList place;
    for (const std::string &step : first.context)
        place.append(QString::fromStdString(step).remove(u'[').remove(u']'));
    place.removeOne("<root>");
    QString fault = QString::fromStdString(first.description);
    if (fault.endsWith(u'.'))
        fault.chop(1);
    return place.isEmpty() ? fault : place.join(u'/') + ": " + fault;
}

std::optional<QString> findReplyFault(const QJsonValue &value, const QJsonObject &schema,
                                      const QStringList &optional)
{
    const QJsonObject needed = withoutFields(schema, optional);
    return findSchemaFault(essentialsOf(value, needed), needed);
}

} // namespace stet
