#include "cli/cli.h"

#include "base/tr.h"
#include "cli/command.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace stet::cli {
namespace {

constexpr auto formatNames = enumNames<Format>("text", "json", "md");

QList<Command> commands()
{
    return {reviewCommand(), askCommand(),      storyCommand(),   interviewCommand(), rewriteCommand(),
            importCommand(), exportCommand(),   detailsCommand(), anchorCommand(),    outlineCommand(),
            notesCommand(),  advisorsCommand(), modelsCommand(),  activityCommand()};
}

QList<QCommandLineOption> commonOptions()
{
    return {{"provider", Tr::tr("builtin, ollama, anthropic, openai or compatible."), "NAME"},
            {"model", Tr::tr("The provider’s name for the model."), "NAME"},
            {"base-url", Tr::tr("The server’s root; for openai and compatible it ends in /v1."), "URL"},
            {"offline", Tr::tr("Send nothing beyond this computer.")},
            {"format", Tr::tr("text, json or md."), "FORMAT", "text"},
            {{"h", "help"}, Tr::tr("Show this help.")},
            {"version", Tr::tr("Show the version.")}};
}

QCommandLineOption checkOption()
{
    return {"check", Tr::tr("Run the built-in checks once the window is open.")};
}

tl::unexpected<Error> wrongUsage(const QString &message)
{
    return fail(ErrorCode::BadInput, message, Tr::tr("See stet --help."));
}

/// The command's name is the first argument that is no option, or option's value.
std::optional<Command> findCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    parser.parse(arguments);
    const QString name = parser.positionalArguments().value(0);
    const QList<Command> all = commands();
    const auto found = std::ranges::find(all, name, &Command::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QString helpRow(const QString &term, const QString &meaning)
{
    return "\n  " + term.leftJustified(24) + u' ' + meaning;
}

QString optionsHelp(const QList<QCommandLineOption> &options)
{
    QString help = "\n\n" + Tr::tr("Options:");
    for (const QCommandLineOption &option : options)
        help += helpRow(("--" + option.names().last() + u' ' + option.valueName()).trimmed(),
                        option.description());
    return help;
}

QString usageOf(const Command &command)
{
    return (QStringList(command.name) + command.arguments).join(u' ');
}

QString generalHelp()
{
    QString help = Tr::tr(
        "Usage: stet [FILE…]       Open the window\n       stet COMMAND …     Work without one\n\nCommands:");
    for (const Command &command : commands())
        help += helpRow(usageOf(command), command.summary);
    return help + optionsHelp(commonOptions() << checkOption()) + "\n\n"
           + Tr::tr("stet COMMAND --help shows a command’s own options.");
}

Result<ModelRequest> parseModelRequest(const QCommandLineParser &parser)
{
    ModelRequest request{providerNames.parse(parser.value("provider")), parser.value("model"),
                         parser.value("base-url"), parser.isSet("offline")};
    if (parser.isSet("provider") && !request.provider)
        return wrongUsage(
            Tr::tr(
                "There is no provider called “%1”: it is builtin, ollama, anthropic, openai or compatible.")
                .arg(parser.value("provider")));
    return request;
}

Result<ExitCode> execute(const Command &command, const QCommandLineParser &parser, Console &console)
{
    const QStringList arguments = parser.positionalArguments().sliced(1);
    const auto required =
        std::ranges::count_if(command.arguments, [](const QString &name) { return !name.startsWith(u'['); });
    if (arguments.size() < required || arguments.size() > command.arguments.size())
        return wrongUsage(Tr::tr("Usage: stet %1 [OPTIONS].").arg(usageOf(command)));
    const auto format = formatNames.parse(parser.value("format"));
    if (!format)
        return wrongUsage(
            Tr::tr("There is no format called “%1”: it is text, json or md.").arg(parser.value("format")));
    const auto request = parseModelRequest(parser);
    if (!request)
        return fail(request.error());

    bool hasStoreProblem = false;
    SystemClock clock;
    Workspace workspace(clock, Home::fromEnvironment());
    workspace.models().setOptions(*request);
    QObject::connect(&workspace.store(), &Store::problemFound, &workspace, [&](const Error &problem) {
        console.warn(problem.fullText());
        hasStoreProblem = true;
    });

    QObject::connect(&workspace.models(), &ModelService::steppedDown, &workspace,
                     [&](const QString &concession) { console.warn(concession); });

    const Invocation invocation{workspace, console, parser, arguments, *format};
    const JobPtr<ExitCode> job = command.run(invocation);
    Result<ExitCode> result;
    job->onFinished(&workspace, [&](Result<ExitCode> outcome) {
        result = std::move(outcome);
        QCoreApplication::quit();
    });
    QCoreApplication::exec();
    if (console.hasFailed())
        return fail(ErrorCode::Storage, Tr::tr("The result could not be written to standard output."));
    const QStringList faults = workspace.faults();
    for (const QString &fault : faults)
        console.warn(fault);
    if (result
        && ((command.needsStore(parser) && hasStoreProblem)
            || (result == ExitCode::Done && !faults.isEmpty())))
        return ExitCode::Partial;
    return result;
}

} // namespace

bool isForConsole(const QStringList &arguments)
{
    return findCommand(arguments) || arguments.contains("--help") || arguments.contains("-h")
           || arguments.contains("--version");
}

std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv, const QStringList &arguments)
{
    if (!findCommand(arguments).value_or(Command()).needsFonts)
        return std::make_unique<QCoreApplication>(argc, argv);
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    // Fonts come with a platform. This one needs no display, as a desktop's theme would.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    // Qt looks for a desktop all the same, and warns if it finds none.
    QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, false);
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, true);
    return application;
}

int runCommand(const QStringList &arguments)
{
    Console console;
    const std::optional<Command> command = findCommand(arguments);
    const QList<QCommandLineOption> options = command.value_or(Command()).options + commonOptions();
    QCommandLineParser parser;
    parser.addOptions(options);
    const bool isParsed = parser.parse(arguments);

    if (parser.isSet("version")) {
        console.print("Stet " STET_VERSION);
    } else if (!command) {
        console.print(generalHelp());
    } else if (parser.isSet("help")) {
        console.print(Tr::tr("Usage: stet %1 [OPTIONS]").arg(usageOf(*command)) + "\n\n" + command->summary
                      + optionsHelp(options));
    } else {
        const Result<ExitCode> result =
            isParsed ? execute(*command, parser, console) : wrongUsage(parser.errorText());
        return result ? int(*result) : report(result.error());
    }
    return int(ExitCode::Done);
}

Result<LaunchRequest> parseLaunchRequest(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions(commonOptions() << checkOption());
    if (!parser.parse(arguments))
        return wrongUsage(parser.errorText());
    return parseModelRequest(parser).map([&](const ModelRequest &model) {
        return LaunchRequest{parser.positionalArguments(), model, parser.isSet("check")};
    });
}

int report(const Error &error)
{
    Console().warn(error.fullText());
    return int(error.code == ErrorCode::BadInput ? ExitCode::WrongUsage : ExitCode::Failed);
}

} // namespace stet::cli
