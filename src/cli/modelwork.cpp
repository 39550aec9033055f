#include "cli/modelwork.h"

#include "base/chainedjob.h"
#include "base/tr.h"
#include "text/codepoints.h"

#include <QRegularExpression>

namespace stet::cli::modelwork {

Result<Range> parseRange(const QString &option, QStringView text)
{
    static const QRegularExpression form(R"(^(\d{1,12}):(\d{1,12})$)");
    const CodePoints codePoints(text);
    const auto match = form.match(option);
    const Range range{match.captured(1).toLongLong(), match.captured(2).toLongLong()};
    if (range.start >= range.end || range.end > codePoints.count()) {
        return fail(
            ErrorCode::BadInput, Tr::tr("“%1” is not a range in this text.").arg(option),
            Tr::tr("Give START:END, with START before END and END at most %1.").arg(codePoints.count()));
    }
    return codePoints.toUnits(range);
}

void announce(const Invocation &call, const ModelChoice &model, const SendPreview &preview)
{
    ModelService &models = call.workspace.models();
    if (models.consent().isNeeded(model, preview))
        call.console.tell(describeSending(model, preview));
    if (const QString caveat = models.offlineCaveat(model); !caveat.isEmpty())
        call.console.warn(caveat);
}

void tellRetry(const Invocation &call, const RetryWait &wait)
{
    const int seconds = qRound(double(call.workspace.clock().now().msecsTo(wait.until)) / 1000);
    call.console.tell(wait.cause.message + u' ' + Tr::tr("Trying again in %n second(s).", nullptr, seconds));
}

JobPtr<ClientPtr> prepare(const Invocation &call, Book &book)
{
    return chain<Book *, ClientPtr>(book.whenLoaded(),
                                    [&call](Book *) { return call.workspace.models().client(); });
}

} // namespace stet::cli::modelwork
