#include "workspace/controllers/memorysettings.h"

namespace stet {
namespace {

Setting<double> calibrationSetting(Provider provider, const QString &model)
{
    return {"calibration/" + providerNames[provider] + u'/'
                + QString::fromLatin1(QUrl::toPercentEncoding(model)),
            1};
}

} // namespace

memory::Calibration calibrationOf(const Settings &settings, const ModelChoice &model)
{
    return memory::Calibration(settings.get(calibrationSetting(model.provider, model.model)));
}

void calibrate(Settings &settings, const CallRecord &call)
{
    memory::Calibration calibration = calibrationOf(settings, {call.provider, call.model});
    calibration.learn(call);
    settings.set(calibrationSetting(call.provider, call.model), calibration.factor());
}

memory::Budget askBudget(const Settings &settings, const ModelChoice &model)
{
    const int chosen = settings.get(askBudgetSetting);
    return {.tokens = chosen <= 0 ? 0 : std::clamp<qint64>(chosen, tokenBudgets.start, tokenBudgets.end),
            .calibration = calibrationOf(settings, model)};
}

memory::SummarizerSetup summarizerSetup(const Settings &settings)
{
    return {.method =
                memory::methodNames.parse(settings.get(summarizerSetting)).value_or(memory::Method::Adaptive),
            .prompt = settings.get(summaryPromptSetting)};
}

} // namespace stet
