#include "memory/recall.h"

#include "base/resource.h"
#include "llm/modeltext.h"

namespace stet::memory {
namespace {

Recollection recollect(const Turns &turns, const Summary &summary, const Calibration &calibration)
{
    const qint64 saved =
        tokensOf(turns.first(summary.turns), calibration) - calibration.tokens(present(summary));
    return {summary, {int(summary.turns), std::max<qint64>(0, saved)}};
}

} // namespace

JobPtr<Recollection> recall(const Turns &turns, const Summary &summary, const Budget &budget,
                            const Summarizer &summarizer)
{
    const Calibration &calibration = budget.calibration;
    const Summary earlier = summary.turns <= turns.size() ? summary : Summary();
    const Turns whole = turns.sliced(earlier.turns);
    const qint64 room = std::max<qint64>(0, budget.tokens - calibration.tokens(budget.reserved));
    if (calibration.tokens(present(earlier)) + tokensOf(whole, calibration) <= room * 4 / 5)
        return ready<Recollection>(recollect(turns, earlier, calibration));

    const Turns older = turns.first(turns.size() - countRecent(whole, room / 2, calibration));
    const qint64 size = std::min(budget.tokens / 8, room / 5 - calibration.tokens(present({.text = "…"})));
    if (size <= 0)
        return ready<Recollection>(recollect(turns, {.turns = older.size()}, calibration));
    return mapped<Summary, Recollection>(
        summarizer.summarize({earlier, older, size, calibration}),
        [turns, calibration](const Result<Summary> &made) {
            return made.map([&](const Summary &later) { return recollect(turns, later, calibration); });
        });
}

QString present(const Summary &summary)
{
    if (summary.text.isEmpty())
        return {};
    return fillTemplate(resourceText("prompts/memory/summary.md"),
                        {{"summary", fenced("summary", summary.text)}});
}

} // namespace stet::memory
