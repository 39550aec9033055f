#include "review/copyedit/copyeditplan.h"

#include "base/resource.h"
#include "checks/language.h"

namespace stet {

CopyEditPlan::CopyEditPlan(const ReviewPlan &plan, QString cacheKind, const ResultCache::Entries &stored)
    : m_style(plan.analysis->manuscript(), plan.checks),
      m_stretches(cutStretches(m_style.prose(), plan.scope, plan.analysis->manuscript().withheld())),
      m_cacheKind(std::move(cacheKind))
{
    if (!plan.isFresh)
        m_stored = {stored.begin(), stored.end()};
}

QString CopyEditPlan::cacheKindFor(const ModelChoice &model)
{
    // The number is that of CopiedStretch::pack()'s format.
    return "copy-edit/1/"
           + QString::fromLatin1(fingerprint(
               {providerNames[model.provider], model.model, resourceText("prompts/copy-edit.md")}));
}

bool CopyEditPlan::suitsLanguage() const
{
    return isEnglish(m_style.language());
}

std::span<const Stretch> CopyEditPlan::stretchesIn(Range range) const
{
    const auto from = [this](qsizetype position) {
        return std::ranges::partition_point(m_stretches,
                                            [=](const Stretch &each) { return each.range.start < position; })
               - m_stretches.begin();
    };
    return {m_stretches.data() + from(range.start), m_stretches.data() + from(range.end)};
}

std::optional<CopiedStretch> CopyEditPlan::stored(const Stretch &stretch) const
{
    const auto found = m_stored.constFind(keyOf(stretch));
    return found == m_stored.cend() ? std::nullopt : CopiedStretch::unpack(*found);
}

} // namespace stet
