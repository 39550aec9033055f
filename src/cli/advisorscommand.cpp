#include "base/tr.h"
#include "cli/json.h"
#include "manuscript/markdown.h"

namespace stet::cli {
namespace {

JobPtr<ExitCode> listAdvisors(const Invocation &call)
{
    const AdvisorLibrary &library = call.workspace.library();
    for (const Error &problem : library.problems())
        call.console.warn(problem.fullText());

    Json list = Json::array();
    for (const Advisor &advisor : call.workspace.advisors()) {
        if (call.format == Format::Json)
            list.push_back({{"id", advisor.id},
                            {"name", advisor.name},
                            {"summary", advisor.summary},
                            {"reports_everything", advisor.reportsEverything},
                            {"has_checks", hasChecks(advisor.id)}});
        else if (call.format == Format::Markdown)
            call.console.print(QString("- **%1** (%2): %3")
                                   .arg(escapeMarkdown(advisor.name), escapeMarkdown(advisor.id),
                                        escapeMarkdown(advisor.summary)));
        else
            call.console.print(advisor.id.leftJustified(17) + u' ' + advisor.name.leftJustified(17) + u' '
                               + advisor.summary);
    }

    Json panels = Json::object();
    const QMap<QString, QStringList> named = library.panels();
    for (const auto [name, ids] : named.asKeyValueRange())
        panels[name.toStdString()] = ids;
    if (call.format == Format::Json)
        call.console.print(toText({{"advisors", list}, {"panels", panels}}));
    return ended(ExitCode::Done);
}

} // namespace

Command advisorsCommand()
{
    return {.name = "advisors", .summary = Tr::tr("List the advisors."), .run = listAdvisors};
}

} // namespace stet::cli
