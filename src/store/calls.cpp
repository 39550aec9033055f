#include "store/calls.h"

#include "base/compactjson.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet::calls {
namespace {

const QString runQuery =
    "SELECT runs.id, path, started FROM runs LEFT JOIN documents ON documents.id = document ";
const QString callColumns =
    "run_id, request_id, purpose, provider, model, attempt, started, first_token, ended, "
    "status, error, input_tokens, cached_tokens, cache_write_tokens, output_tokens, "
    "parts, cost, cache_saving, turns_left_out, tokens_saved";

QVariant nullUnless(bool isKnown, const QVariant &value)
{
    return isKnown ? value : QVariant();
}

QDateTime timeFrom(const QVariant &milliseconds)
{
    return milliseconds.isNull() ? QDateTime()
                                 : QDateTime::fromMSecsSinceEpoch(milliseconds.toLongLong()).toUTC();
}

std::optional<double> amountFrom(const QVariant &value)
{
    return value.isNull() ? std::nullopt : std::optional(value.toDouble());
}

QString partsToJson(const QList<PartSize> &parts)
{
    QJsonArray array;
    for (const PartSize &part : parts)
        array.append(
            QJsonObject{{"name", part.name}, {"characters", part.characters}, {"tokens", part.tokens}});
    return compactJson(array);
}

QList<PartSize> partsFromJson(const QByteArray &json)
{
    QList<PartSize> parts;
    const QJsonArray array = QJsonDocument::fromJson(json).array();
    for (const QJsonValueConstRef part : array)
        parts.append(
            {part[u"name"].toString(), part[u"characters"].toInteger(), part[u"tokens"].toInteger()});
    return parts;
}

Run runFrom(const QSqlQuery &row)
{
    return {row.value(0).toString(), row.value(1).toString(), timeFrom(row.value(2))};
}

/// The row has `callColumns`, then the prompt and the reply.
CallRecord callFrom(const QSqlQuery &row)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    CallRecord call{.runId = next().toString(),
                    .requestId = next().toString(),
                    .purpose = next().toString(),
                    .provider = providerNames.parse(next().toString()).value_or(Provider::Compatible),
                    .model = next().toString(),
                    .attempt = next().toInt(),
                    .started = timeFrom(next()),
                    .firstToken = timeFrom(next()),
                    .ended = timeFrom(next()),
                    .status = callStatusNames.parse(next().toString()).value_or(CallStatus::Failed),
                    .error = next().toString()};
    const std::array counts{next(), next(), next(), next()};
    if (!counts[0].isNull())
        call.tokens = {counts[0].toLongLong(), counts[1].toLongLong(), counts[2].toLongLong(),
                       counts[3].toLongLong()};
    call.isCacheCounted = !call.tokens || !counts[1].isNull();
    call.isOutputCounted = !counts[3].isNull();
    call.parts = partsFromJson(next().toByteArray());
    call.cost = amountFrom(next());
    call.cacheSaving = amountFrom(next());
    if (const std::array left{next(), next()}; !left[0].isNull())
        call.truncation = {left[0].toInt(), left[1].toLongLong()};
    call.prompt = next().toString();
    call.reply = next().toString();
    return call;
}

} // namespace

void beginRun(Database &database, const QString &runId, const QDateTime &started,
              std::optional<DocumentId> document)
{
    database.exec(
        "INSERT OR IGNORE INTO runs VALUES (?, (SELECT id FROM documents WHERE id = ?), ?)",
        {runId, nullUnless(document.has_value(), document.value_or(0)), started.toMSecsSinceEpoch()});
}

void add(Database &database, const CallRecord &call)
{
    if (!database.value("SELECT 1 FROM runs WHERE id = ?", {call.runId}).isValid())
        return;
    const bool isCounted = call.tokens.has_value();
    const TokenCounts tokens = call.tokens.value_or(TokenCounts());
    const Truncation left = call.truncation.value_or(Truncation());
    const QVariantList values{call.runId,
                              call.requestId,
                              call.purpose,
                              providerNames[call.provider],
                              call.model,
                              call.attempt,
                              call.started.toMSecsSinceEpoch(),
                              nullUnless(call.firstToken.isValid(), call.firstToken.toMSecsSinceEpoch()),
                              call.ended.toMSecsSinceEpoch(),
                              callStatusNames[call.status],
                              call.error,
                              nullUnless(isCounted, tokens.input),
                              nullUnless(isCounted && call.isCacheCounted, tokens.cached),
                              nullUnless(isCounted && call.isCacheCounted, tokens.cacheWrite),
                              nullUnless(isCounted && call.isOutputCounted, tokens.output),
                              partsToJson(call.parts),
                              nullUnless(call.cost.has_value(), call.cost.value_or(0)),
                              nullUnless(call.cacheSaving.has_value(), call.cacheSaving.value_or(0)),
                              nullUnless(call.truncation.has_value(), left.turnsLeftOut),
                              nullUnless(call.truncation.has_value(), left.tokensSaved),
                              nullUnless(!call.prompt.isEmpty(), call.prompt),
                              nullUnless(!call.reply.isEmpty(), call.reply)};
    database.exec(QString("INSERT INTO llm_calls (%1, prompt, reply) VALUES (%2)")
                      .arg(callColumns, QStringList(values.size(), QString("?")).join(u',')),
                  values);
}

void markDiscarded(Database &database, const QString &requestId)
{
    database.exec("UPDATE llm_calls SET status = ? WHERE request_id = ? AND status = ?",
                  {callStatusNames[CallStatus::Discarded], requestId, callStatusNames[CallStatus::Done]});
}

QList<Run> loadAll(Database &database)
{
    QHash<QString, QList<CallRecord>> byRun;
    for (QSqlQuery rows =
             database.exec("SELECT " + callColumns + ", NULL, NULL FROM llm_calls ORDER BY started, id");
         rows.next();) {
        const CallRecord call = callFrom(rows);
        byRun[call.runId].append(call);
    }
    QList<Run> runs;
    for (QSqlQuery rows = database.exec(runQuery + "ORDER BY started DESC, runs.rowid DESC"); rows.next();) {
        Run &run = runs.emplace_back(runFrom(rows));
        run.calls = byRun.take(run.id);
    }
    return runs;
}

std::optional<Run> load(Database &database, const QString &runId)
{
    QSqlQuery row = database.exec(runQuery + "WHERE runs.id = ?", {runId});
    if (!row.next())
        return {};
    Run run = runFrom(row);
    for (QSqlQuery rows = database.exec(
             "SELECT " + callColumns + ", prompt, reply FROM llm_calls WHERE run_id = ? ORDER BY started, id",
             {runId});
         rows.next();)
        run.calls.append(callFrom(rows));
    return run;
}

void removeTexts(Database &database)
{
    database.exec("UPDATE llm_calls SET prompt = NULL, reply = NULL WHERE prompt IS NOT NULL");
}

void removeRuns(Database &database, DocumentId document)
{
    database.exec("DELETE FROM runs WHERE document = ?", {document});
}

} // namespace stet::calls
