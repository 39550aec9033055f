#include "checks/rules/rules.h"

namespace stet {
namespace {

/// The `)` of a label such as "a)", or of a smile.
bool closesNothingByDesign(const Prose &prose, qsizetype index)
{
    const Term &before = prose[index - 1];
    return before.key.size() <= 2 && (!before.isPunctuation() || QStringView(u":;-").contains(before.key));
}

std::vector<qsizetype> findUnpairedBrackets(const Prose &prose, Phrase paragraph)
{
    constexpr QStringView openers = u"([（「『";
    constexpr QStringView closers = u")]）」』";
    std::array<std::vector<qsizetype>, openers.size()> open;
    std::vector<qsizetype> unpaired;
    for (qsizetype i = paragraph.start; i < paragraph.end; ++i) {
        if (!prose[i].isPunctuation())
            continue;
        const bool isFrown = prose[i - 1].key == u":" && !prose[i].followsSpace;
        if (const qsizetype kind = openers.indexOf(prose[i].key); kind >= 0 && !isFrown)
            open[kind].push_back(i);
        const qsizetype kind = closers.indexOf(prose[i].key);
        if (kind >= 0 && !open[kind].empty())
            open[kind].pop_back();
        else if (kind >= 0 && !closesNothingByDesign(prose, i))
            unpaired.push_back(i);
    }
    for (const std::vector<qsizetype> &left : open)
        unpaired.insert(unpaired.end(), left.begin(), left.end());
    return unpaired;
}

bool isDoubleQuote(const Term &term)
{
    return term.isPunctuation() && QStringView(u"\"“”„«»").contains(term.key);
}

/// Languages disagree on which mark opens, so its place decides: an opening mark leans on what follows.
bool opensQuotation(const Prose &prose, qsizetype index, bool isInsideOne)
{
    const Term &next = prose[index + 1];
    const bool leansRight =
        !next.followsSpace && !next.isBreak() && !QStringView(u",.;:!?)").contains(next.key);
    if (prose[index].followsSpace == leansRight)
        return leansRight;
    return !isInsideOne && !next.isBreak() && prose[index].key != u"”";
}

/// Single marks are left out, since nothing sure tells them from apostrophes.
std::vector<qsizetype> findUnpairedQuotes(const Prose &prose)
{
    constexpr qsizetype longestQuotation = 600; // In terms.
    std::vector<qsizetype> unpaired;
    qsizetype leftOpen = -1; // The last mark seen, if it opened a quotation that outran its paragraph.
    for (const Phrase paragraph : prose.paragraphs()) {
        std::vector<qsizetype> open;
        for (qsizetype i = paragraph.start; i < paragraph.end; ++i) {
            if (!isDoubleQuote(prose[i]))
                continue;
            const qsizetype earlier = std::exchange(leftOpen, -1);
            if (opensQuotation(prose, i, !open.empty()))
                open.push_back(i);
            else if (!open.empty())
                open.pop_back();
            else if (earlier >= 0 && i - earlier < longestQuotation)
                unpaired.pop_back();
            else if (prose[i - 1].kind != Term::Kind::Number) // Inches.
                unpaired.push_back(i);
        }
        // A speech that runs over paragraphs may open each of them, and close only the last.
        if (!open.empty() && isDoubleQuote(prose[paragraph.end + 1]))
            open.pop_back();
        else if (!open.empty())
            leftOpen = open.back();
        unpaired.insert(unpaired.end(), open.begin(), open.end());
    }
    return unpaired;
}

Findings findUnpairedMarks(const Draft &draft)
{
    const Prose &prose = draft.prose;
    Findings findings;
    const auto report = [&](const std::vector<qsizetype> &marks, const QString &reason) {
        for (const qsizetype index : marks) {
            // A mark alone is too small to see, so its neighbour is marked with it.
            const Phrase pair =
                prose[index].followsSpace ? Phrase{index, index + 2} : Phrase{index - 1, index + 1};
            findings.push_back({prose.rangeOf(pair.clampedTo(prose.sentenceAround(index))), reason});
        }
    };
    for (const Phrase paragraph : prose.paragraphs()) {
        report(
            findUnpairedBrackets(prose, paragraph),
            Tr::tr("This bracket has no partner in its paragraph, so the reader cannot tell what it holds."));
    }
    report(findUnpairedQuotes(prose),
           Tr::tr("This quotation mark has no partner, so the reader cannot tell which words are quoted."));
    return findings;
}

} // namespace

Rule unpairedMarksRule()
{
    return {.id = "unpaired-marks",
            .name = Tr::tr("Unpaired marks"),
            .summary = Tr::tr("A quotation mark or a bracket without its partner"),
            .advisors = {"proofreader"},
            .kind = Rule::Kind::Error,
            .languages = Rule::Languages::All,
            .check = findUnpairedMarks};
}

} // namespace stet
