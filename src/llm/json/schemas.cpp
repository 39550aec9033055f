#include "llm/json/schemas.h"

#include "base/resource.h"

namespace stet {

Json loadSchema(const QString &name)
{
    return Json::parse(resourceBytes("schemas/" + name + ".json"));
}

Json bounded(Json schema, qint64 longestString, qsizetype mostItems)
{
    if (schema["type"] == "string" && !schema.contains("enum")) {
        schema["maxLength"] = longestString;
    } else if (schema["type"] == "array") {
        schema["maxItems"] = mostItems;
        schema["items"] = bounded(schema["items"], longestString, mostItems);
    } else if (schema["type"] == "object") {
        for (Json &field : schema["properties"])
            field = bounded(field, longestString, mostItems);
    }
    return schema;
}

ReplyFormat boundedFormat(const QString &name, qint64 longestString, qsizetype mostItems)
{
    const Json schema = loadSchema(name);
    return {.schema = toBytes(schema), .tightSchema = toBytes(bounded(schema, longestString, mostItems))};
}

Json &fieldOf(Json &schema, const char *name)
{
    return (schema.contains("items") ? schema.at("items") : schema).at("properties").at(name);
}

Json objectSchema(const Json &fields)
{
    Json names = Json::array();
    for (const auto &field : fields.items())
        names.push_back(field.key());
    return {{"type", "object"}, {"properties", fields}, {"required", names}, {"additionalProperties", false}};
}

Json tupleSchema(const Json &items)
{
    return {
        {"type", "array"}, {"prefixItems", items}, {"minItems", items.size()}, {"maxItems", items.size()}};
}

} // namespace stet
