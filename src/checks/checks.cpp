#include "checks/checks.h"

#include "checks/language.h"
#include "checks/rule.h"

#include <map>

namespace stet {
namespace {

bool stands(const Finding &finding, const Rule &rule, const Draft &draft)
{
    const qsizetype index = draft.prose.indexAt(finding.range.start);
    return draft.scope.contains(finding.range)
           && (rule.kind == Rule::Kind::Error || !draft.prose[index].isQuoted)
           && (rule.languages == Rule::Languages::All || !isForeign(draft.prose, index, draft.language));
}

Note toNote(const Finding &finding, const Rule &rule, const QString &advisorId, QStringView text)
{
    Note note{.author = advisorId,
              .source = Source::Builtin,
              .rule = rule.id,
              .reason = finding.reason,
              .severity = rule.kind == Rule::Kind::Style ? Severity::Minor : Severity::Major};
    note.pin(text, finding.range, finding.edits);
    return note;
}

/// Keeps an advisor from correcting the same words twice.
class EditedPlaces {
public:
    [[nodiscard]] bool claim(Range range)
    {
        const auto next = m_startsByEnd.upper_bound(range.start);
        if (next != m_startsByEnd.end() && next->second < range.end)
            return false;
        m_startsByEnd.emplace(range.end, range.start);
        return true;
    }

private:
    std::map<qsizetype, qsizetype> m_startsByEnd;
};

} // namespace

bool hasChecks(const QString &advisorId)
{
    return std::ranges::any_of(builtinRules(),
                               [&](const Rule &rule) { return rule.advisors.contains(advisorId); });
}

CheckReport checkManuscript(const Manuscript &manuscript, Range scope, const QStringList &advisorIds,
                            const CheckOptions &options)
{
    const Prose prose(manuscript);
    const Draft draft{prose, scope, languageOf(prose, options.language), options};

    CheckReport report;
    QHash<QString, EditedPlaces> edited;
    for (const Rule &rule : builtinRules()) {
        const auto advisor = std::ranges::find_first_of(rule.advisors, advisorIds);
        const bool suitsLanguage = rule.languages == Rule::Languages::All || isEnglish(draft.language);
        if (advisor == rule.advisors.end() || !suitsLanguage || options.disabledRules.contains(rule.id))
            continue;
        const Result<Findings> findings = rule.check(draft);
        if (!findings) {
            report.warnings.append(findings.error().fullText());
            continue;
        }
        for (const Finding &finding : *findings) {
            if (!stands(finding, rule, draft))
                continue;
            Note note = toNote(finding, rule, *advisor, manuscript.text());
            const bool isRemark = note.edits.isEmpty() && rule.kind == Rule::Kind::Style;
            if (isRemark || edited[*advisor].claim(note.mark()))
                report.notes.append(std::move(note));
        }
    }
    std::ranges::stable_sort(report.notes, {}, &Note::range);
    return report;
}

} // namespace stet
