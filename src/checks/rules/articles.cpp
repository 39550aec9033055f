#include "checks/rules/rules.h"

#include "checks/rewording.h"

namespace stet {
namespace {

/// As opposed to a letter that names something, as in "vitamin A is" or "let a equal b".
bool isArticle(const Prose &prose, qsizetype index)
{
    const Term &term = prose[index];
    const Term &next = prose[index + 1];
    const bool standsAlone = next.followsSpace && (term.followsSpace || term.opensSentence);
    const bool isLabel =
        term.isCapitalised && term.key == u"a" && (!term.opensSentence || next.isCapitalised);
    return standsAlone && !isLabel && (term.isEmphasised == next.isEmphasised || !term.isEmphasised)
           && !wordClass("function").contains(next.key) && !wordClass("letter-verb").contains(next.key);
}

Findings findWrongArticles(const Draft &draft)
{
    const Prose &prose = draft.prose;
    Findings findings;
    for (const QStringView written : {QStringView(u"a"), QStringView(u"an")}) {
        for (const qsizetype index : prose.occurrences(written)) {
            const Term &next = prose[index + 1];
            if ((!next.isWord() && next.kind != Term::Kind::Number) || !isArticle(prose, index))
                continue;
            const QStringView wanted = articleFor(prose.textOf(index + 1));
            if (wanted.isEmpty() || wanted == written)
                continue;
            const QString reason = wanted == u"an" ? Tr::tr("“%1” opens with a vowel sound, so it takes "
                                                            "“an”. The sound decides, not the letter.")
                                                   : Tr::tr("“%1” opens with a consonant sound, so it takes "
                                                            "“a”. The sound decides, not the letter.");
            findings.push_back({prose.rangeOf({index, index + 2}),
                                reason.arg(prose.textOf(index + 1)),
                                {{prose[index].range, inCaseOf(prose.textOf(index), wanted.toString())}}});
        }
    }
    return findings;
}

} // namespace

Rule articlesRule()
{
    return {.id = "articles",
            .name = Tr::tr("A or an"),
            .summary = Tr::tr("The wrong article for the next sound: “a hour”, “an unit”"),
            .advisors = {"proofreader", "general"},
            .kind = Rule::Kind::Usage,
            .check = findWrongArticles};
}

} // namespace stet
