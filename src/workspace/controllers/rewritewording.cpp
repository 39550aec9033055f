#include "workspace/controllers/rewritewording.h"

#include "base/tr.h"
#include "llm/modeltext.h"

namespace stet::wording {

QString progress(rewrite::Stage stage)
{
    const std::array lines{Tr::tr("Estimating the risk"), Tr::tr("Drafting"),
                           Tr::tr("Hearing the critic, a reader and the panel"),
                           Tr::tr("Weighing what they found"), Tr::tr("Revising")};
    return lines.at(size_t(stage));
}

QString routeTitle(rewrite::Route route)
{
    const std::array titles{Tr::tr("Rewritten directly"), Tr::tr("Rewritten under constraints"),
                            Tr::tr("Rewritten with deliberation"), Tr::tr("Not rewritten")};
    return titles.at(size_t(route));
}

QString whyHeld(const QString &protectedWords)
{
    constexpr qsizetype longest = 80;
    const QString words = protectedWords.simplified();
    const bool isMarkup = words.startsWith(u"[[") || rewrite::verbatimPartsOf(words) == QStringList(words);
    return (isMarkup ? Tr::tr("Held: it would change “%1”, which is not prose.")
                     : Tr::tr("Held: it would change “%1”, which you have protected."))
        .arg(words.size() > longest ? shortened(words, longest) + u'…' : words);
}

QList<Finding> findings(const rewrite::Deliberation &deliberation)
{
    QList<Finding> all;
    if (const auto &faults = deliberation.faults)
        all.append({Tr::tr("Critic"), faults->isEmpty() ? QStringList(Tr::tr("Found no fault.")) : *faults});
    if (const auto &reading = deliberation.readerView) {
        all.append({Tr::tr("A simulated reader"), {reading->takeaway}});
        for (const QString &misreading : reading->misreadings)
            all.last().remarks.append(Tr::tr("Might get wrong: %1").arg(misreading));
    }
    for (const auto &[advisor, text] : deliberation.views)
        all.append({advisor, {text}});
    if (const auto &hindsight = deliberation.hindsight) {
        all.append({hindsight->ordersRevision ? Tr::tr("Hindsight ordered a revision")
                                              : Tr::tr("Hindsight passed the draft"),
                    QStringList(hindsight->reason) + hindsight->orders});
    }
    for (Finding &finding : all)
        finding.remarks.removeAll(QString());
    return all;
}

} // namespace stet::wording
