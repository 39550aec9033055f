#include "llm/fault.h"

#include "base/tr.h"
#include "text/characters.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace stet {
namespace {

QString serverName(const ModelChoice &choice)
{
    return choice.provider == Provider::Compatible ? Tr::tr("The server") : providerTitle(choice.provider);
}

QString whatHappened(ErrorCode code, const ModelChoice &choice)
{
    const QString server = serverName(choice);
    switch (code) {
    case ErrorCode::Unreachable:
        return Tr::tr("%1 cannot be reached at %2.").arg(server, choice.baseUrl.toDisplayString());
    case ErrorCode::BadKey:
        return Tr::tr("%1 did not accept the API key.").arg(server);
    case ErrorCode::NoCredit:
        return Tr::tr("The account has no credit left, or has reached its spending limit.");
    case ErrorCode::MissingModel:
        return Tr::tr("%1 has no model named “%2”.").arg(server, choice.model);
    case ErrorCode::Transient:
        return Tr::tr("%1 is busy or has a fault.").arg(server);
    case ErrorCode::TooLong:
        return Tr::tr("The text is too long for the context of “%1”.").arg(choice.model);
    case ErrorCode::CutOff:
        return Tr::tr("The reply was cut off at the model’s output limit.");
    case ErrorCode::Refused:
        return Tr::tr("The model refused to answer.");
    case ErrorCode::BadReply:
        return Tr::tr("The model’s reply broke its schema.");
    default:
        return Tr::tr("%1 could not serve the request.").arg(server);
    }
}

QString whatToDo(ErrorCode code, const ModelChoice &choice)
{
    const bool isOllama = choice.provider == Provider::Ollama;
    switch (code) {
    case ErrorCode::Unreachable:
        if (isOllama)
            return Tr::tr("Start Ollama (“ollama serve”), or install it from ollama.com.");
        return isLoopback(choice.baseUrl) ? Tr::tr("Start the server, or check its address.")
                                          : Tr::tr("Check your connection and the server’s address.");
    case ErrorCode::BadKey:
        if (isOllama)
            return Tr::tr("Sign in with “ollama signin”, or choose a model on this computer.");
        return Tr::tr("Check the key under “Choose a model”, or in %1.").arg(keyVariable(choice.provider));
    case ErrorCode::NoCredit:
        return Tr::tr("Add credit or raise the limit on the provider’s billing page.");
    case ErrorCode::MissingModel:
        return isOllama ? Tr::tr("Download it with “ollama pull %1”, or choose another.").arg(choice.model)
                        : Tr::tr("Choose one from the provider’s list, which “stet models” prints.");
    case ErrorCode::TooLong:
        return Tr::tr("Choose fewer advisors, or a model with a larger context.");

    default:
        return {};
    }
}

} // namespace

QJsonObject parseComplaint(const QByteArray &bytes)
{
    const QJsonDocument body = QJsonDocument::fromJson(QString::fromUtf8(bytes).toUtf8());
    return body.isArray() ? body[0].toObject() : body.object();
}

ErrorCode meaningOfStatus(int status)
{
    switch (status) {
    case 401:
    case 403:
        return ErrorCode::BadKey;
    case 402:
        return ErrorCode::NoCredit;
    case 404:
        return ErrorCode::MissingModel;
    case 413:
        return ErrorCode::TooLong;
    case 200:
    case 408:
    case 409:
    case 429:
        return ErrorCode::Transient;
    default:
        return status >= 500 && status != 501 ? ErrorCode::Transient : ErrorCode::Rejected;
    }
}

ErrorCode meaningOf(int status, const QString &words, const QString &model)
{
    const bool blamesModel =
        (!model.isEmpty() && words.contains(model))
        || speaksOf(words, R"(^model\b|model.*(not found|not exist)|(no such|unknown|invalid|no) model)");
    if ((status == 403 && !speaksOf(words, "key|authenticat|unauthori|credential"))
        || (status == 404 && !blamesModel))
        return ErrorCode::Rejected;
    return meaningOfStatus(status);
}

bool speaksOf(const QString &words, const QString &pattern)
{
    constexpr qsizetype longestComplaint = 4000;
    return words.left(longestComplaint)
        .contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

std::optional<std::chrono::milliseconds> retryDelay(const HttpReply &reply, const QDateTime &now)
{
    const auto delay = [](double milliseconds) {
        constexpr double week = 7 * 24 * 3600e3;
        return std::chrono::milliseconds(qint64(std::clamp(milliseconds, 0.0, week)));
    };
    for (const auto &[header, unit] : {std::pair("retry-after-ms", 1), std::pair("retry-after", 1000)}) {
        bool isNumber = false;
        const double count = reply.headers.value(header).toDouble(&isNumber);
        if (isNumber && !std::isnan(count))
            return delay(count * unit);
    }
    const QString date = QString::fromLatin1(reply.headers.value("retry-after"));
    const QDateTime until = QDateTime::fromString(QString(date).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (until.isValid())
        return delay(double(now.msecsTo(until)));
    return {};
}

QString presentable(const QString &words)
{
    constexpr qsizetype longestDetail = 400;
    QString detail = words.left(4 * longestDetail);
    for (QChar &c : detail) {
        if (c.category() == QChar::Other_Control) // They could drive the terminal that prints the error.
            c = u' ';
    }
    return abridged(detail, longestDetail);
}

Error explainFault(const Fault &fault, const ModelChoice &choice)
{
    const QString detail = presentable(fault.detail);
    const QString what = fault.cause.isEmpty() ? whatHappened(fault.code, choice) : fault.cause;
    return {.code = fault.code,
            .message = detail.isEmpty() ? what : Tr::tr("%1 (%2)").arg(what, detail),
            .remedy = fault.remedy.isEmpty() ? whatToDo(fault.code, choice) : fault.remedy};
}

Error strangeServerError(const ModelChoice &choice, int status)
{
    const QString address = choice.baseUrl.toDisplayString();
    if (status / 100 == 3) {
        return {.code = ErrorCode::Rejected,
                .message = Tr::tr("%1 answered with a redirect, which Stet never follows.").arg(address),
                .remedy = Tr::tr("If you trust the place that it leads to, give that address instead.")};
    }
    const bool endsInVersion = choice.provider == Provider::OpenAi || choice.provider == Provider::Compatible;
    return {.code = ErrorCode::Rejected,
            .message = Tr::tr("%1 did not answer as a model server does (HTTP %2).")
                           .arg(address, QString::number(status)),
            .remedy = endsInVersion ? Tr::tr("Check the address, which should end in /v1.")
                                    : Tr::tr("Check the address, which should be the server’s root.")};
}

} // namespace stet
