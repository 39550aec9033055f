#include "workspace/models/trialwording.h"

#include "base/tr.h"

namespace stet::wording {
namespace {

QString scoreLine(const QString &way, const TrialScore &score, int faults)
{
    QStringList facts{Tr::tr("found %1 of %2 errors").arg(score.found).arg(faults),
                      Tr::tr("%n false alarm(s)", nullptr, score.falseAlarms)};
    if (!score.hasFinished)
        facts.append(Tr::tr("stopped after a minute and a half"));
    if (score.chapterMinutes)
        facts.append(
            Tr::tr("about %Ln minute(s) for %L1 words", nullptr, std::max(1, qRound(*score.chapterMinutes)))
                .arg(trialChapterWords));
    return Tr::tr("%1: %2").arg(way, facts.join(", ")) + u'.';
}

} // namespace

QString verdict(const TrialResult &trial)
{
    if (trial.passes(trial.batch))
        return Tr::tr("Good for proofreading. It follows the panel’s instructions, so it is worth asking for "
                      "advice too.");
    if (trial.passes(trial.best()) && !trial.batch.hasFinished)
        return Tr::tr("Good for proofreading, by copy-editing. As one of the panel it is slow on this "
                      "computer, so advice on style will be a long wait.");
    if (trial.passes(trial.best()))
        return Tr::tr("Good for proofreading, by copy-editing. It missed plain errors as one of the panel, "
                      "so expect little of its advice on style.");
    return Tr::tr(
        "It finds too little to be of much use. Try a larger model; the built-in checks run with any.");
}

QString abilities(const ModelInfo &model)
{
    const Abilities &known = model.abilities;
    QStringList facts{Tr::tr("A context of %L1 tokens").arg(model.contextTokens)};
    if (known.schemas)
        facts.append(known.takesSchema() ? Tr::tr("keeps to a schema") : Tr::tr("takes no schema"));
    if (known.hasTools || !model.hasTools)
        facts.append(model.hasTools ? Tr::tr("calls tools") : Tr::tr("calls no tools"));
    if (known.thinks.value_or(false) || !model.effort.isEmpty())
        facts.append(Tr::tr("thinks first"));
    else if (model.needsThinkingForSchema)
        facts.append(Tr::tr("slow before Ollama 0.31.2"));
    if (known.hasLogProbabilities)
        facts.append(*known.hasLogProbabilities ? Tr::tr("gives log-probabilities")
                                                : Tr::tr("gives no log-probabilities"));
    return facts.join(" · ");
}

QStringList scores(const TrialResult &trial)
{
    QStringList lines{scoreLine(Tr::tr("With the panel"), trial.batch, trial.faults)};
    if (trial.copyEdit)
        lines.prepend(scoreLine(Tr::tr("Copy-editing"), *trial.copyEdit, trial.faults));
    const ContinuityScore &continuity = trial.continuity;
    lines.append(
        (continuity.passes()
             ? Tr::tr("Contradictions: %1 of %2 judged rightly, which is enough for the Continuity Editor.")
             : Tr::tr("Contradictions: %1 of %2 judged rightly, too near chance. The Continuity Editor will "
                      "not read with this model."))
            .arg(continuity.right)
            .arg(continuity.pairs));
    return lines;
}

} // namespace stet::wording
