#include "ask/tool.h"

#include "ask/mentions.h"
#include "base/backgroundjob.h"
#include "base/json.h"
#include "base/resource.h"
#include "base/tr.h"
#include "llm/json/jsonvalues.h"
#include "llm/modeltext.h"

namespace stet::ask {
namespace {

template<auto Function>
JobPtr<Finding> onAnotherThread(const ToolContext &context, const Arguments &arguments)
{
    return inBackground<Finding>([analysis = context.analysis, notes = context.notes, arguments] {
        if constexpr (std::is_invocable_v<decltype(Function), Analysis, Arguments>)
            return Function(*analysis, arguments);
        else
            return Function(*analysis, notes, arguments);
    });
}

QString describeReading(const ChapterList &chapters, const Arguments &arguments)
{
    if (arguments.chapters.size() > 1)
        return Tr::tr("Reading %1").arg(chapters.count(arguments.chapters.size()));
    return (chapters.isScreenplay() ? Tr::tr("Reading scene %1") : Tr::tr("Reading chapter %1"))
        .arg(chapters.numberOf(arguments.chapters.first()));
}

const QList<Tool> &allTools()
{
    using enum Resource;
    using Given = const Arguments &;
    using Chapters = const ChapterList &;
    static const QList<Tool> tools{
        {"get_scene", Text, {}, onAnotherThread<getScene>, describeReading},
        {"get_scene_context", Text, {}, onAnotherThread<getSceneContext>, describeReading},
        {"get_character_scenes",
         Text,
         {},
         onAnotherThread<getCharacterScenes>,
         [](Chapters, Given given) { return Tr::tr("Following %1").arg(shortened(given.subject, 40)); }},
        {"search_script", Text | Vectors, Vectors, searchScript,
         [](Chapters, Given) { return Tr::tr("Searching the text"); }},
        {"analyze_pacing",
         Text,
         {},
         onAnotherThread<analyzePacing>,
         [](Chapters, Given) { return Tr::tr("Measuring the pace"); }},
        {"get_plot_threads", Text | Summaries, Summaries, getPlotThreads,
         [](Chapters, Given) { return Tr::tr("Tracing the plot"); }},
        {"list_notes",
         Text | Notes,
         {},
         onAnotherThread<listNotes>,
         [](Chapters, Given) { return Tr::tr("Reading the notes"); }},
        {"add_note", Text | Notes, Notes, onAnotherThread<addNote>,
         [](Chapters, Given) { return Tr::tr("Leaving a note"); }},
    };
    return tools;
}

const QList<QJsonValue> &toolDescriptions()
{
    static const QList<QJsonValue> all =
        valuesOf(parseObject(resourceBytes("ask/tools.json")).value().value(u"tools"));
    return all;
}

QByteArray schemaOf(const QJsonValue &tool)
{
    Json properties = Json::object();
    Json required = Json::array();
    for (const QJsonValue &parameter : valuesOf(tool[u"parameters"])) {
        const std::string name = parameter[u"name"].toString().toStdString();
        if (parameter[u"description"].isString())
            properties[name]["description"] = parameter[u"description"].toString();
        properties[name]["type"] = "string";
        if (parameter[u"required"].toBool())
            required.push_back(name);
    }
    return toBytes({{"type", "object"}, {"properties", properties}, {"required", required}});
}

/// Models give a number, or a list of them, where a string is asked for.
QString argumentText(const QJsonValue &value)
{
    constexpr qsizetype longestArgument = 2000;
    QStringList items;
    for (const QJsonValue &item : value.isArray() ? valuesOf(value) : QList{value})
        items.append(item.isDouble() ? QString::number(item.toDouble()) : copiedText(item));
    return shortened(items.join(", ").trimmed(), longestArgument);
}

Result<Arguments> readArguments(const QJsonValue &description, QJsonObject given, const ChapterList &chapters)
{
    // The one is often written for the other, and to ignore it would widen the call to the whole text.
    const QJsonValue place = given.value(given.contains(u"scene") ? u"scene" : u"scenes");
    Arguments arguments;
    for (const QJsonValue &parameter : valuesOf(description[u"parameters"])) {
        const QString name = parameter[u"name"].toString();
        const bool isPlace = name.startsWith(u"scene");
        const bool isRequired = parameter[u"required"].toBool();
        const QString text = argumentText(isPlace ? place : given.take(name));
        if (text.isEmpty() && isRequired)
            return fail(ErrorCode::BadInput,
                        Tr::tr("The argument “%1” is missing, or is not text.").arg(name));
        if (!isPlace) {
            (name == u"comment" ? arguments.comment : arguments.subject) = text;
        } else if (!text.isEmpty() && (isRequired || text.toLower() != u"all")) {
            const Result<ChapterIndexes> found = resolveChapters(chapters, text);
            if (!found)
                return fail(found.error());
            arguments.chapters = *found;
        }
    }
    return arguments;
}

} // namespace

const QList<ToolSpec> &toolSpecs()
{
    static const QList<ToolSpec> specs = [] {
        QList<ToolSpec> all;
        for (const QJsonValue &tool : toolDescriptions())
            all.append({tool[u"name"].toString(), tool[u"description"].toString(), schemaOf(tool)});
        return all;
    }();
    return specs;
}

Result<BoundCall> bindCall(const ToolCall &call, const ChapterList &chapters)
{
    const auto tool = std::ranges::find(allTools(), call.name, &Tool::name);
    if (tool == allTools().end())
        return fail(ErrorCode::BadInput,
                    Tr::tr("There is no tool called “%1”.").arg(shortened(call.name, 60)));
    const Result<QJsonObject> given = call.parsedArguments();
    if (!given)
        return fail(ErrorCode::BadInput,
                    Tr::tr("The arguments are not a JSON object: %1.").arg(given.error().message));
    const qsizetype index = std::ranges::find(toolSpecs(), call.name, &ToolSpec::name) - toolSpecs().begin();
    return readArguments(toolDescriptions()[index], *given, chapters).map([&](const Arguments &arguments) {
        return BoundCall{&*tool, arguments};
    });
}

} // namespace stet::ask
