#include "workspace/controllers/askwording.h"

#include "base/tr.h"

namespace stet::wording {

QList<AnswerRun> runsOf(const ask::Exchange &exchange)
{
    const QString &answer = exchange.answer;
    QList<AnswerRun> runs;
    qsizetype done = 0;
    const auto addUpTo = [&](qsizetype end, const Quotation *quotation = nullptr) {
        if (end > done)
            runs.append({answer.sliced(done, end - done), quotation});
        done = std::max(done, end);
    };
    for (const Quotation &quotation : exchange.quotations) {
        addUpTo(quotation.inAnswer.start);
        addUpTo(quotation.inAnswer.end, &quotation);
        if (quotation.isVerified())
            continue;
        if (done < answer.size() && !answer[done].isSpace())
            addUpTo(done + 1); // The closing quotation mark.
        runs.append({" "});
        runs.append(
            {isPlaced(quotation.match) ? Tr::tr("[unverified: the text differs]") : Tr::tr("[unverified]"),
             &quotation, true});
    }
    addUpTo(answer.size());
    return runs;
}

QList<ask::Extract> evidenceToShow(const ask::Exchange &exchange)
{
    QList<ask::Extract> extracts(exchange.evidence.extracts.crbegin(), exchange.evidence.extracts.crend());
    std::ranges::stable_sort(extracts, {}, [&](const ask::Extract &extract) {
        return exchange.subject.contains(extract.chapter) ? extract.chapter
                                                          : std::numeric_limits<qsizetype>::max();
    });
    return extracts;
}

QString evidenceOnly(const ask::Exchange &exchange)
{
    return exchange.evidence.extracts.isEmpty()
               ? Tr::tr("No model is chosen, and Stet found no evidence to show.")
               : Tr::tr("No model is chosen, so this is no answer. It is the evidence that Stet found.");
}

QStringList remarksOn(const ask::Exchange &exchange)
{
    QStringList remarks = exchange.caveats;
    if (!exchange.noteIds.isEmpty())
        remarks.prepend(Tr::tr("Left %n note(s) in the margin.", nullptr, int(exchange.noteIds.size())));
    return remarks;
}

QString omitted(const ask::Evidence &evidence)
{
    return evidence.omitted.isEmpty() ? QString() : Tr::tr("Set aside: %1.").arg(evidence.omitted.join("; "));
}

} // namespace stet::wording
