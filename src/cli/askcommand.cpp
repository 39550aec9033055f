#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/json.h"
#include "cli/modelwork.h"
#include "manuscript/markdown.h"
#include "text/codepoints.h"
#include "workspace/controllers/askcontroller.h"
#include "workspace/controllers/askwording.h"

namespace stet::cli {
namespace {

Json sceneNumbers(const ChapterIndexes &chapters)
{
    Json numbers = Json::array();
    for (const qsizetype chapter : chapters)
        numbers.push_back(chapter + 1);
    return numbers;
}

Json quotationsAsJson(const ask::Exchange &exchange, const QString &text)
{
    const CodePoints codePoints(text);
    Json all = Json::array();
    for (const Quotation &quotation : exchange.quotations) {
        const Range range = codePoints.fromUnits(quotation.range);
        const bool isFound = isPlaced(quotation.match);
        all.push_back({{"quote", quotation.inAnswer.of(exchange.answer).toString()},
                       {"verified", quotation.isVerified()},
                       {"match", matchNames[quotation.match]},
                       {"range_start", isFound ? Json(range.start) : Json()},
                       {"range_end", isFound ? Json(range.end) : Json()}});
    }
    return all;
}

QString exchangeAsJson(const ask::Exchange &exchange, const ask::Conversation &conversation,
                       const QString &text)
{
    Json evidence = Json::array();
    for (const ask::Extract &extract : exchange.evidence.extracts) {
        evidence.push_back({{"scene", extract.chapter < 0 ? Json() : Json(extract.chapter + 1)},
                            {"title", extract.title},
                            {"text", extract.body()},
                            {"cut", extract.isCut}});
    }
    Json calls = Json::array();
    for (const ask::Attempt &call : exchange.calls) {
        calls.push_back({{"tool", call.tool},
                         {"arguments", call.arguments},
                         {"by", call.isByModel ? QString("model") : QString("stet")},
                         {"status", ask::attemptStatusNames[call.status]},
                         {"wave", call.wave == 0 ? Json() : Json(call.wave)},
                         {"scenes", sceneNumbers(call.chapters)},
                         {"error", orNull(call.error)}});
    }
    Json choices = Json::array();
    for (const ask::Choice &choice : exchange.choices)
        choices.push_back(
            {{"scene", choice.chapter + 1}, {"title", choice.title}, {"question", choice.question}});
    const memory::Summary &summary = conversation.summary;
    return toText({{"run_id", exchange.runId},
                   {"conversation_id", conversation.id},
                   {"kind", ask::exchangeKindNames[exchange.kind]},
                   {"model", orNull(exchange.model)},
                   {"question", exchange.question},
                   {"answer", orNull(exchange.answer)},
                   {"quotations", quotationsAsJson(exchange, text)},
                   {"evidence", evidence},
                   {"set_aside", exchange.evidence.omitted},
                   {"tool_calls", calls},
                   {"choices", choices},
                   {"note_ids", exchange.noteIds},
                   {"summary", summary.turns == 0 ? Json()
                                                  : Json{{"turns", summary.turns},
                                                         {"method", memory::methodNames[summary.method]},
                                                         {"text", summary.text}}},
                   {"warnings", exchange.caveats}});
}

QString markedAnswer(const ask::Exchange &exchange)
{
    QString answer;
    for (const wording::AnswerRun &run : wording::runsOf(exchange))
        answer += run.text;
    return answer;
}

/// For below an answer that was shown before its quotations were checked.
QString doubtfulQuotations(const ask::Exchange &exchange)
{
    QStringList lines;
    for (const wording::AnswerRun &run : wording::runsOf(exchange)) {
        if (run.isMark)
            lines.append(Tr::tr("“%1” %2").arg(run.quotation->inAnswer.of(exchange.answer), run.text));
    }
    return lines.join(u'\n');
}

QString exchangeAsProse(const ask::Exchange &exchange, const QString &answer, bool isMarkdown)
{
    const auto shown = [=](const QString &text) {
        QStringList lines = text.split(u'\n');
        if (isMarkdown)
            std::ranges::transform(lines, lines.begin(),
                                   [](const QString &line) { return escapeMarkdown(line); });
        return lines.join(isMarkdown ? QString("  \n") : QString("\n"));
    };
    QStringList parts{isMarkdown ? "# " + shown(exchange.question.simplified()) : QString(), shown(answer)};

    QStringList list;
    for (const ask::Choice &choice : exchange.choices)
        list.append("- " + shown(choice.title));
    if (exchange.kind == ask::Exchange::Kind::Evidence)
        parts.append(wording::evidenceOnly(exchange));
    for (const ask::Extract &extract : wording::evidenceToShow(exchange)) {
        if (exchange.kind == ask::Exchange::Kind::Evidence)
            parts.append(isMarkdown ? "## " + shown(extract.title) + "\n\n" + shown(extract.body())
                                    : extract.whole());
        else
            list.append("- "
                        + shown(extract.isCut ? Tr::tr("%1 (key lines)").arg(extract.title) : extract.title));
    }
    list.removeDuplicates();
    if (exchange.kind == ask::Exchange::Kind::Answer && !list.isEmpty())
        list.prepend(Tr::tr("Evidence:"));
    parts << list.join(u'\n') << shown(wording::omitted(exchange.evidence));
    parts.removeAll(QString());
    return parts.join("\n\n");
}

/// Asks, prints, and waits until the exchange and its notes are stored.
class AskRun final : public Job<ExitCode> {
public:
    AskRun(const Invocation &call, Book &book, ClientPtr client)
        : m_call(call), m_book(book), m_client(std::move(client)), m_controller(book.askController())
    {
        connect(&m_controller, &AskController::conversationChanged, this, &AskRun::begin,
                Qt::SingleShotConnection);
        connect(&m_controller, &AskController::progressed, this, [this](const QString &progress) {
            if (m_client)
                m_call.console.tell(progress + u'…');
        });
        connect(&m_controller, &AskController::retrying, this,
                [this](const RetryWait &wait) { modelwork::tellRetry(m_call, wait); });
        if (call.format == Format::Text && call.console.isWatched())
            connect(&m_controller, &AskController::answerGrew, this, &AskRun::stream);
        connect(&m_controller, &AskController::answered, this, &AskRun::print);
        connect(&m_controller, &AskController::failed, this, [this](const Error &error) {
            endStream();
            conclude(fail(error));
        });
    }

private:
    void begin()
    {
        if (!m_call.parser.isSet("continue"))
            m_controller.startAfresh();
        ask::Inquiry inquiry = m_controller.inquiryFor(m_client, m_call.arguments.last());
        inquiry.isSequential = inquiry.isSequential || m_call.parser.isSet("sequential");
        if (!m_client || !m_client->permission()) {
            m_controller.start(inquiry); // It sends nothing.
            return;
        }
        m_preview = ask::previewAsking(inquiry);
        m_preview->onFinished(this, [this, inquiry](const Result<SendPreview> &preview) {
            if (preview)
                modelwork::announce(m_call, m_client->choice(), *preview);
            m_controller.start(inquiry);
        });
    }

    void stream(const QString &answer)
    {
        if (answer.size() < m_streamed) // A retry begins it again.
            endStream();
        m_call.console.stream(answer.sliced(std::exchange(m_streamed, answer.size())));
    }

    void endStream()
    {
        if (std::exchange(m_streamed, 0) > 0)
            m_call.console.stream("\n\n");
    }

    void print(const ask::Exchange &exchange)
    {
        const QString answer = m_streamed > 0 ? doubtfulQuotations(exchange) : markedAnswer(exchange);
        endStream();
        m_call.console.print(m_call.format == Format::Json
                                 ? exchangeAsJson(exchange, m_controller.conversation(), m_book.text())
                                 : exchangeAsProse(exchange, answer, m_call.format == Format::Markdown));
        for (const QString &remark : wording::remarksOn(exchange))
            m_call.console.warn(remark);
        const bool isWhole =
            exchange.caveats.isEmpty() && exchange.kind != ask::Exchange::Kind::Clarification;
        conclude(isWhole ? ExitCode::Done : ExitCode::Partial);
    }

    void conclude(const Result<ExitCode> &code)
    {
        m_book.notePersistence().flush();
        m_storing = m_call.workspace.store().settle();
        m_storing->onFinished(this, [this, code](const Result<void> &) { finish(code); });
    }

    const Invocation &m_call;
    Book &m_book;
    ClientPtr m_client;
    AskController &m_controller;
    qsizetype m_streamed = 0; ///< How much of the answer is on the screen.
    JobPtr<SendPreview> m_preview;
    JobPtr<void> m_storing;
};

JobPtr<ExitCode> answerQuestion(const Invocation &call)
{
    const auto book = call.workspace.open(call.arguments.first());
    if (!book)
        return ended(fail(book.error()));
    return chain<Book *, ExitCode>((*book)->whenLoaded(), [&call](Book *open) {
        return chain<ClientPtr, ExitCode>(
            call.workspace.models().client(),
            [&call, open](const ClientPtr &client) { return std::make_unique<AskRun>(call, *open, client); });
    });
}

} // namespace

Command askCommand()
{
    return {.name = "ask",
            .summary = Tr::tr("Answer a question from the manuscript, with checked quotations."),
            .arguments = {"FILE", "QUESTION"},
            .options = {{"continue", Tr::tr("Carry on the last conversation.")},
                        {"sequential", Tr::tr("Run the tools one at a time.")}},
            .run = answerQuestion};
}

} // namespace stet::cli
