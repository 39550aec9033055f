#include "review/notekinds.h"

#include "checks/rule.h"

namespace stet {
namespace {

QMap<QString, QString> topicNamesById()
{
    return {{"spelling", Tr::tr("Spelling")},       {"grammar", Tr::tr("Grammar")},
            {"punctuation", Tr::tr("Punctuation")}, {"word-choice", Tr::tr("Choice of words")},
            {"wordiness", Tr::tr("Wordiness")},     {"cliches", Tr::tr("Clichés")},
            {"echoes", Tr::tr("Echoes")},           {"rhythm", Tr::tr("Rhythm")},
            {"clarity", Tr::tr("Clarity")},         {"dialogue", Tr::tr("Dialogue")},
            {"character", Tr::tr("Character")},     {"pace", Tr::tr("Pace")},
            {"consistency", Tr::tr("Consistency")}, {"evidence", Tr::tr("Evidence")}};
}

} // namespace

const QStringList &noteTopics()
{
    static const QStringList topics = topicNamesById().keys();
    return topics;
}

QString kindName(const QString &kind)
{
    const auto rule = std::ranges::find(builtinRules(), kind, &Rule::id);
    return rule == builtinRules().end() ? topicNamesById().value(kind, kind) : rule->name;
}

} // namespace stet
