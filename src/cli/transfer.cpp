#include "cli/transfer.h"

#include "base/tr.h"
#include "manuscript/markdown.h"

#include <QFileInfo>

namespace stet::cli {

JobPtr<Input> openArgument(const Invocation &call)
{
    return mapped<Input, Input>(openInput(call.workspace, call.arguments.first()),
                                [&call](const Result<Input> &input) {
                                    if (input)
                                        tellLosses(call, input->converted.losses);
                                    return input;
                                });
}

QList<QCommandLineOption> outputOptions(const QString &description)
{
    return {{{"o", "output"}, description, "FILE"}, {"force", Tr::tr("Replace that file if it exists.")}};
}

Result<QString> outputPath(const Invocation &call)
{
    QString path = call.parser.value("output");
    const QFileInfo info(path);
    if (path.isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("There is no file to write to."),
                    Tr::tr("Name one with -o."));
    if (info.exists() && !info.isFile())
        return fail(ErrorCode::BadInput, Tr::tr("“%1” is not an ordinary file.").arg(path));
    if (info.exists() && !call.parser.isSet("force"))
        return fail(ErrorCode::BadInput, Tr::tr("“%1” exists already.").arg(path),
                    Tr::tr("Give --force to replace it."));
    return path;
}

void tellLosses(const Invocation &call, const Losses &losses)
{
    for (const QString &loss : losses.describe())
        call.console.warn(loss);
}

void printSentence(const Invocation &call, const QString &sentence)
{
    call.console.print(call.format == Format::Markdown ? escapeMarkdown(sentence) : sentence);
}

} // namespace stet::cli
