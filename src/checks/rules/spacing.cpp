#include "checks/rules/rules.h"

#include "checks/language.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// What lies between a term and the one before it.
Range gapBefore(const Prose &prose, qsizetype index)
{
    return {prose[index - 1].range.end, prose[index].range.start};
}

bool isOnlySpaces(QStringView gap)
{
    return !gap.isEmpty() && gap.count(u' ') == gap.size();
}

bool isSpacedWord(const Term &term)
{
    return term.isWord() && !isUnspaced(term.key.front().unicode());
}

std::optional<Finding> findStraySpace(const Prose &prose, qsizetype index, bool spacesTallMarks)
{
    const Term &before = prose[index - 1];
    const Term &term = prose[index];
    const Term &after = prose[index + 1];
    const Range gap = gapBefore(prose, index);
    if (before.isBreak() || !isOnlySpaces(gap.of(prose.text())))
        return {};
    const Range both = prose.rangeOf({index - 1, index + 1});
    if (gap.length() == 2 && isSpacedWord(term) && (before.isWord() || before.key == u",")) {
        return Finding{both,
                       Tr::tr("There are two spaces here, where one is enough."),
                       {{{gap.start + 1, gap.end}, {}}}};
    }
    if (before.key == u"(" && term.isWord())
        return Finding{both, Tr::tr("A bracket sits tight against the words inside it."), {{gap, {}}}};

    const QStringView closingMarks = spacesTallMarks ? QStringView(u",.)") : QStringView(u",.);!?");
    const bool endsClause =
        (after.followsSpace || after.isBreak()) && after.key != u"."; // Not .22, nor . . .
    const bool standsAlone = endsClause || term.key == u"," || term.key == u")";
    if (!term.isPunctuation() || !closingMarks.contains(term.key) || !standsAlone || before.isPunctuation())
        return {};
    return Finding{
        both, Tr::tr("“%1” follows its word directly, with no space before it.").arg(term.key), {{gap, {}}}};
}

std::optional<Finding> findMissingSpace(const Prose &prose, qsizetype index)
{
    const Term &term = prose[index];
    const auto insertAt = [](Range mark, qsizetype position) {
        return Finding{
            mark, Tr::tr("A space is missing, so two words run together."), {{{position, position}, " "}}};
    };
    if (term.kind == Term::Kind::Opaque) {
        // Prose takes "late.She" for a name in code, which would go on with a bracket or more capitals.
        static const QRegularExpression joined(R"(^\p{Ll}{2,}\.(\p{Lu}\p{Ll}*)$)");
        const QRegularExpressionMatch match = joined.match(prose.textOf(index).toString());
        const bool isStyledAsCode =
            !gapBefore(prose, index).of(prose.text()).trimmed().isEmpty() && term.followsSpace;
        if (match.hasMatch() && !isStyledAsCode
            && wordClass("function").contains(keyOf(match.capturedView(1))))
            return insertAt(term.range, term.range.start + match.capturedStart(1));
        return {};
    }
    const Term &before = prose[index - 1];
    const Term &after = prose[index + 1];
    if (!term.isPunctuation() || term.followsSpace || after.followsSpace || !isSpacedWord(before)
        || !isSpacedWord(after))
        return {};
    const bool areWords =
        before.key.size() > 1 && (after.key.size() > 1 || after.key == u"i" || after.key == u"a");
    if (!areWords || !QStringView(u",;!?").contains(term.key))
        return {};
    return insertAt(prose.rangeOf({index, index + 2}), term.range.end);
}

Findings findSpacingSlips(const Draft &draft)
{
    const Prose &prose = draft.prose;
    const bool spacesTallMarks = baseLanguage(draft.language) == u"fr" || draft.language.isEmpty();
    Findings findings;
    for (qsizetype i = 0; i < prose.size(); ++i) {
        if (prose[i].isBreak() || prose[i].isDisplay)
            continue;
        auto finding = findStraySpace(prose, i, spacesTallMarks);
        if (!finding)
            finding = findMissingSpace(prose, i);
        if (finding && !isForeign(prose, i, draft.language))
            findings.push_back(std::move(*finding));
    }
    return findings;
}

} // namespace

Rule spacingRule()
{
    return {.id = "spacing",
            .name = Tr::tr("Spacing"),
            .summary = Tr::tr("A space too many or too few around words and punctuation"),
            .advisors = {"proofreader"},
            .kind = Rule::Kind::Error,
            .languages = Rule::Languages::All,
            .check = findSpacingSlips};
}

} // namespace stet
