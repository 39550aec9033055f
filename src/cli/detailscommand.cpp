#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/detailflags.h"
#include "cli/json.h"
#include "cli/transfer.h"
#include "manuscript/markdown.h"
#include "workspace/exchange/exports.h"

namespace stet::cli {
namespace {

QString describeDetails(const BookDetails &details, Format format)
{
    Json json = Json::object();
    QStringList lines;
    for (const DetailField &field : detailFields) {
        const QString &value = details.*field.value;
        json[field.key] = orNull(value);
        for (const QString &part : value.split(u'\n', Qt::SkipEmptyParts)) {
            const QString line = QString::fromLatin1(field.key).replace(u'_', u'-') + ": " + part;
            lines.append(format == Format::Markdown ? QString("- " + escapeMarkdown(line)) : line);
        }
    }
    return format == Format::Json ? toText(json) : lines.join(u'\n');
}

JobPtr<ExitCode> runDetails(const Invocation &call)
{
    return chain<Input, ExitCode>(openArgument(call), [&call](const Input &input) {
        Book &book = *input.book;
        const auto details =
            withDetailOptions(storedDetails(book), call.parser, folderOfBook(book.source().path()));
        if (!details)
            return ended(fail(details.error()));
        if (*details != storedDetails(book))
            storeDetails(book, *details);
        call.console.print(describeDetails(details->orElse(impliedDetails(book)), call.format));
        return ended(ExitCode::Done);
    });
}

} // namespace

Command detailsCommand()
{
    return {.name = "details",
            .summary = Tr::tr("Keep a book’s title, author and cover for its exports, and print them."),
            .arguments = {"FILE"},
            .options = detailOptions(),
            .needsStore = [](const QCommandLineParser &) { return true; },
            .run = runDetails};
}

} // namespace stet::cli
