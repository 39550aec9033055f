#include "cli/checkflags.h"

#include "checks/language.h"
#include "checks/rule.h"
#include "workspace/analysis/wordlist.h"

#include <QLocale>

namespace stet::cli {

QList<QCommandLineOption> CheckFlags::options()
{
    return {{"language", Tr::tr("The language for the built-in checks, such as en-GB."), "TAG"},
            {"skip-rules", Tr::tr("Built-in rules to leave out, with commas between them."), "IDS"},
            {"words", Tr::tr("A list of words that spelling accepts."), "FILE"}};
}

Result<CheckFlags> CheckFlags::read(const QCommandLineParser &parser)
{
    CheckFlags flags{.language = languageCode(parser.value("language")),
                     .skippedRules =
                         parser.values("skip-rules").join(u',').remove(u' ').split(u',', Qt::SkipEmptyParts)};
    if (parser.isSet("language")
        && QLocale::codeToLanguage(baseLanguage(flags.language)) == QLocale::AnyLanguage) {
        return fail(ErrorCode::BadInput,
                    Tr::tr("“%1” is not the tag of a language.").arg(parser.value("language")),
                    Tr::tr("Give one such as en-GB, en-US or de."));
    }
    QStringList ruleIds;
    for (const Rule &rule : builtinRules())
        ruleIds.append(rule.id);
    for (const QString &id : std::as_const(flags.skippedRules)) {
        if (!ruleIds.contains(id)) {
            return fail(ErrorCode::BadInput, Tr::tr("There is no rule “%1”.").arg(id),
                        Tr::tr("The rules are: %1.").arg(ruleIds.join(", ")));
        }
    }
    for (const QString &path : parser.values("words")) {
        const Result<QStringList> listed = readWordList(path);
        if (!listed)
            return fail(listed.error());
        flags.words += *listed;
    }
    return flags;
}

CheckOptions CheckFlags::over(CheckOptions saved) const
{
    if (!language.isEmpty())
        saved.language = language;
    saved.disabledRules += skippedRules;
    saved.acceptedWords += words;
    return saved;
}

} // namespace stet::cli
