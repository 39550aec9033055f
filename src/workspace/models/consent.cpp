#include "workspace/models/consent.h"

#include "base/tr.h"
#include "workspace/models/keys.h"

#include <QLocale>

namespace stet {
namespace {

const Setting<QStringList> consentSetting{"model/consent"};

/// A hosted provider's key at a loopback address means a relay, not a model on this computer.
bool goesAway(const ModelChoice &choice, const SendPreview &preview)
{
    return preview.leavesComputer || needsKey(choice.provider);
}

bool isUnusuallyLarge(const SendPreview &preview)
{
    constexpr qsizetype manyWords = 20'000;
    constexpr double manyDollars = 1;
    return preview.words > manyWords || preview.cost.value_or(0) > manyDollars;
}

} // namespace

bool Consent::isNeeded(const ModelChoice &choice, const SendPreview &preview) const
{
    const bool isNewPlace =
        goesAway(choice, preview) && !m_settings.get(consentSetting).contains(accountOf(choice));
    return !preview.prompts.isEmpty() && (isNewPlace || isUnusuallyLarge(preview));
}

void Consent::give(const ModelChoice &choice, const SendPreview &preview)
{
    // Agreeing to a long run on a local Ollama is not agreeing to its cloud models.
    if (goesAway(choice, preview))
        m_settings.setMember(consentSetting, accountOf(choice), true);
}

QString describeSending(const ModelChoice &choice, const SendPreview &preview)
{
    const int requests = preview.requests;
    const QString words = QLocale().toString(preview.words);
    const QString tokens = QLocale().toString(preview.inputTokens + preview.laterTokens);
    if (!goesAway(choice, preview)) {
        return Tr::tr(
                   "%1 words (about %2 tokens, in up to %n request(s)) will be read by %3 on this computer, "
                   "which may take a long time.",
                   nullptr, requests)
            .arg(words, tokens, choice.model);
    }

    const bool isForwarded = preview.leavesComputer && isLoopback(choice.baseUrl);
    const QString place = isForwarded
                              ? Tr::tr("Ollama’s cloud")
                              : QString("%1 (%2)").arg(choice.baseUrl.host(), providerTitle(choice.provider));
    const QString cost =
        preview.cost ? Tr::tr("Estimated cost: $%L1.").arg(std::ceil(*preview.cost * 100) / 100, 0, 'f', 2)
                     : Tr::tr("Stet does not know this model’s price.");
    return Tr::tr("%1 words (about %2 tokens, in up to %n request(s)) will be sent to %3 at %4.", nullptr,
                  requests)
               .arg(words, tokens, choice.model, place)
           + u' ' + cost;
}

} // namespace stet
