#include "checks/rules/rules.h"

#include "base/once.h"

namespace stet {

namespace {

/// A rule that is nothing but the list of phrases in `resources/checks/` that has its id for a name.
Rule listRule(const QString &id, Rule::Kind kind, const QStringList &advisors, const QString &name,
              const QString &summary, const QString &reason = {})
{
    const auto list = std::make_shared<Once<PhraseList>>();
    const auto check = [=](const Draft &draft) {
        return findPhrases(draft.prose, list->get([&] { return PhraseList(readList(id)); }), reason);
    };
    return {.id = id, .name = name, .summary = summary, .advisors = advisors, .kind = kind, .check = check};
}

} // namespace

const QList<Rule> &builtinRules()
{
    using enum Rule::Kind;
    static const QList<Rule> rules{
        doubledWordsRule(),
        listRule("confused-words", Error, {"proofreader", "general"}, Tr::tr("Confused words"),
                 Tr::tr("A word in place of one that sounds like it: “its” and “it’s”, “then” and “than”")),
        spacingRule(),
        capitalsRule(),
        listRule("hyphens", Usage, {"proofreader"}, Tr::tr("Hyphens"),
                 Tr::tr("Words that act as one before a noun: “a ten-year-old boat”")),
        spellingRule(),
        articlesRule(),
        listRule("agreement", Usage, {"proofreader", "general"}, Tr::tr("Agreement"),
                 Tr::tr("Neighbouring words that cannot go together: “he have”, “more better”")),
        punctuationRule(),
        listRule("commas", Usage, {"proofreader"}, Tr::tr("Commas"),
                 Tr::tr("A comma that the sense needs, as after an opening “However”")),
        unpairedMarksRule(),
        consistencyRule(),
        listRule("wordiness", Style, {"line_editor", "technical_writer", "general", "academic"},
                 Tr::tr("Wordiness"), Tr::tr("Several words where one would do: “due to the fact that”"),
                 Tr::tr("“%1” is the long way round. Fewer words bring the reader to the point sooner.")),
        listRule("redundancy", Style, {"line_editor", "general", "technical_writer", "academic"},
                 Tr::tr("Redundancy"), Tr::tr("A thing said twice: “end result”, “nodded his head”"),
                 Tr::tr("“%1” says one thing twice, and is stronger said once.")),
        listRule("intensifiers", Style, {"line_editor", "creative_writer", "general", "academic"},
                 Tr::tr("Intensifiers"), Tr::tr("Emphasis that weakens: “really very”, “totally unique”")),
        listRule("cliches", Style, {"creative_writer", "script_editor", "line_editor", "general"},
                 Tr::tr("Clichés"), Tr::tr("Images and phrases worn smooth by use"),
                 Tr::tr("Readers have met “%1” so often that they no longer see it. What would you say "
                        "if you were the first to notice this?")),
        listRule(
            "hedges", Style, {"academic", "skeptic", "line_editor", "technical_writer", "general"},
            Tr::tr("Hedges"), Tr::tr("Doubt piled on doubt: “might possibly”, “seems to suggest”"),
            Tr::tr("“%1” hedges twice. One hedge is caution; a second sounds as if you did not believe it.")),
        listRule("filter-words", Style, {"creative_writer", "script_editor"}, Tr::tr("Filter words"),
                 Tr::tr("A character’s senses set between reader and scene: “she could hear”"),
                 Tr::tr("“%1” has us watch someone noticing. Give the thing itself, and the reader "
                        "notices it with them.")),
        listRule(
            "named-feelings", Style, {"creative_writer", "script_editor"}, Tr::tr("Named feelings"),
            Tr::tr("An emotion stated where it could be shown: “felt very sad”"),
            Tr::tr("“%1” names the feeling and leaves the reader outside it. What would we see them do?")),
        unsupportedClaimsRule(),
        echoesRule(),
        openingsRule(),
        longSentencesRule(),
        abbreviationsRule(),
    };
    return rules;
}

} // namespace stet
