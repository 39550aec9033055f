#include "llm/catalogue.h"

#include "base/resource.h"
#include "base/tr.h"
#include "llm/json/jsonschema.h"
#include "llm/json/jsonvalues.h"

#include <QDir>
#include <QRegularExpression>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace stet {
namespace {

QJsonObject overlaid(QJsonObject base, const QJsonObject &over)
{
    for (auto field = over.begin(); field != over.end(); ++field) {
        const QJsonValue value = field.value();
        base[field.key()] =
            value.isObject() ? overlaid(base.value(field.key()).toObject(), value.toObject()) : value;
    }
    return base;
}

std::optional<double> optionalNumber(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

Price readPrice(const QJsonValue &price)
{
    return {.input = price[u"input"].toDouble(),
            .output = price[u"output"].toDouble(),
            .cacheRead = optionalNumber(price[u"cacheRead"]),
            .cacheWrite = optionalNumber(price[u"cacheWrite"]),
            .longPrompt = price[u"longPrompt"].toInteger(),
            .longInputFactor = price[u"longInputFactor"].toDouble(1),
            .longOutputFactor = price[u"longOutputFactor"].toDouble(1)};
}

Suggestion readSuggestion(const QJsonValue &entry)
{
    return {entry[u"model"].toString(), entry[u"gigabytes"].toDouble()};
}

/// The provider's `any` entry, then each pattern that fits the model, then the entry of its own name.
QJsonObject entryFor(const QJsonObject &section, QString model)
{
    static const QRegularExpression releaseDate(R"(-\d{4}-?\d\d-?\d\d$)");
    const QJsonObject models = section[u"models"].toObject();
    if (!models.contains(model))
        model.remove(releaseDate);
    QJsonObject entry = section[u"any"].toObject();
    for (auto each = models.begin(); each != models.end(); ++each) {
        const QRegularExpression pattern = QRegularExpression::fromWildcard(each.key());
        if (model.contains(pattern)
            || model.section(u'/', -1).contains(pattern)) // As in "openai/gpt-oss-20b".
            entry = overlaid(entry, each.value().toObject());
    }
    return overlaid(entry, models[model].toObject());
}

} // namespace

std::optional<double> Price::of(const TokenCounts &tokens) const
{
    if ((tokens.cached > 0 && !cacheRead) || (tokens.cacheWrite > 0 && !cacheWrite))
        return {};
    const bool isLong = longPrompt > 0 && tokens.input > longPrompt;
    const double prompt = double(tokens.input - tokens.cached - tokens.cacheWrite) * input
                          + double(tokens.cached) * cacheRead.value_or(0)
                          + double(tokens.cacheWrite) * cacheWrite.value_or(0);
    const double reply = double(tokens.output) * output;
    return (isLong ? prompt * longInputFactor + reply * longOutputFactor : prompt + reply) / 1e6;
}

Catalogue::Catalogue()
{
    static const QJsonObject builtin = parseObject(resourceBytes("models.json")).value();
    m_root = builtin;
}

Result<Catalogue> Catalogue::load(const QString &path)
{
    constexpr qint64 largestFile = 1 << 20;
    Catalogue catalogue;
    QFile file(path);
    if (!file.exists())
        return catalogue;
    const auto unusable = [&](const QString &why) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("%1 cannot be used: %2.").arg(QDir::toNativeSeparators(path), why),
                    Tr::tr("Correct the file or remove it."));
    };
    if (!file.open(QIODevice::ReadOnly))
        return unusable(file.errorString());
    const Result<QJsonObject> own = parseObject(file.read(largestFile));
    if (!own)
        return unusable(own.error().message);

    catalogue.m_root = overlaid(catalogue.m_root, *own);
    const QJsonObject schema = parseObject(resourceBytes("schemas/catalogue.json")).value();
    if (const auto fault = findSchemaFault(catalogue.m_root, schema))
        return unusable(*fault);
    return catalogue;
}

QString Catalogue::defaultModel(Provider provider) const
{
    return sectionOf(provider).value(u"default").toString();
}

ModelInfo Catalogue::lookUp(const ModelChoice &choice, qint64 memory) const
{
    const QJsonObject entry = entryFor(sectionOf(choice.provider), choice.model);
    ModelInfo info{.contextTokens =
                       entry[u"context"].toInteger(tierFor(memory).value(u"context").toInteger()),
                   .outputTokens = entry[u"output"].toInteger(),
                   .effort = entry[u"effort"].toString(),
                   .hasCacheMarks = entry[u"cacheMarks"].toBool(),
                   .hasTools = entry[u"tools"].toBool(true),
                   .isForwarded = isCloudModelName(choice.model),
                   .queryPrefix = entry[u"queryPrefix"].toString(),
                   .passagePrefix = entry[u"passagePrefix"].toString()};
    if (entry.contains(u"price"))
        info.price = readPrice(entry[u"price"]);
    else if (choice.provider == Provider::Ollama && runsOnThisComputer(choice))
        info.price = Price{.cacheRead = 0, .cacheWrite = 0};
    return info;
}

bool Catalogue::isChatModel(Provider provider, const QString &model) const
{
    const QString others = sectionOf(provider).value(u"notChat").toString();
    return others.isEmpty()
           || !model.contains(QRegularExpression(others, QRegularExpression::CaseInsensitiveOption));
}

QList<Suggestion> Catalogue::suggestions(qint64 memory) const
{
    QList<Suggestion> all;
    for (const QJsonValue &entry : valuesOf(tierFor(memory).value(u"suggest")))
        all.append(readSuggestion(entry));
    return all;
}

Suggestion Catalogue::suggestedEmbeddingModel() const
{
    return readSuggestion(sectionOf(Provider::Ollama).value(u"embedding"));
}

QList<Preset> Catalogue::presets() const
{
    QList<Preset> all;
    for (const QJsonValue &entry : valuesOf(sectionOf(Provider::Compatible).value(u"presets")))
        all.append({entry[u"name"].toString(), entry[u"address"].toString(), entry[u"keyPage"].toString()});
    return all;
}

QJsonObject Catalogue::sectionOf(Provider provider) const
{
    return m_root[providerNames[provider]].toObject();
}

QJsonObject Catalogue::tierFor(qint64 memory) const
{
    const QList<QJsonValue> tiers = valuesOf(sectionOf(Provider::Ollama).value(u"tiers"));
    QJsonValue best = tiers.first();
    for (const QJsonValue &tier : tiers) {
        if (tier[u"memory"].toDouble() * (1 << 30) <= double(memory))
            best = tier;
    }
    return best.toObject();
}

qint64 installedMemory()
{
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return GlobalMemoryStatusEx(&status) ? qint64(status.ullTotalPhys) : 0;
#else
    return std::max<qint64>(0, sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
#endif
}

} // namespace stet
