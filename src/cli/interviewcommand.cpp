#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/json.h"
#include "cli/modelwork.h"
#include "interview/briefwriter.h"
#include "manuscript/markdown.h"
#include "workspace/controllers/interviewcontroller.h"

namespace stet::cli {
namespace {

QString briefAsProse(const Brief &brief, Format format)
{
    QStringList blocks;
    const auto addSection = [&](const QString &title, const QStringList &lines) {
        if (lines.isEmpty())
            return;
        QString block = format == Format::Markdown ? "## " + title + u'\n' : title;
        for (const QString &line : lines)
            block += format == Format::Markdown ? "\n- " + escapeMarkdown(line) : "\n  " + line;
        blocks.append(block);
    };
    addSection(Tr::tr("Genre"), brief.genre.split(u'\n', Qt::SkipEmptyParts));
    for (const Topic topic : allTopics)
        addSection(interview::topicTitle(topic),
                   brief.linesWithQuestions(topic, Tr::tr("(In answer to: %1)")));
    addSection(Tr::tr("Protected words"), brief.protectedTerms);
    addSection(Tr::tr("Outline"), interview::outlineOf(brief));
    if (blocks.isEmpty())
        return Tr::tr("The brief is empty.");
    if (format == Format::Markdown)
        blocks.prepend("# " + Tr::tr("Brief"));
    return blocks.join("\n\n");
}

QString briefAsJson(const Brief &brief, const InterviewController &controller, const QStringList &warnings)
{
    const interview::Transcript &transcript = controller.transcript();
    Json topics;
    Json covered = Json::array();
    for (const Topic topic : allTopics) {
        topics[topicNames[topic].toStdString()] = orNull(brief.topics.value(topic));
        if (transcript.standingOf(topic) == interview::Standing::Covered)
            covered.push_back(topicNames[topic]);
    }
    topics["protected_terms"] = brief.protectedTerms;
    topics["genre"] = orNull(brief.genre);
    Json questions = Json::array();
    for (const interview::Round &round : transcript.rounds) {
        questions.push_back({{"topic", topicNames[round.question.topic]},
                             {"question", round.question.text},
                             {"source", sourceNames[round.question.source]},
                             {"answer", orNull(round.answer)}});
    }
    return toText({{"run_id", orNull(controller.runId())},
                   {"brief", topics},
                   {"outline", interview::outlineOf(brief)},
                   {"covered", covered},
                   {"finished", transcript.isOver},
                   {"questions", questions},
                   {"warnings", warnings}});
}

/// Asks until the interview is over or the input ends, then prints the brief once it is stored.
class InterviewRun final : public Job<ExitCode> {
public:
    InterviewRun(const Invocation &call, Book &book, ClientPtr client)
        : m_call(call), m_book(book), m_client(std::move(client)), m_controller(book.interviewController())
    {
        connect(&m_controller, &InterviewController::stepped, this, &InterviewRun::takeStep);
        connect(&m_controller, &InterviewController::retrying, this,
                [this](const RetryWait &wait) { modelwork::tellRetry(m_call, wait); });
        m_controller.beginAgain();
        call.console.tell(Tr::tr("Give one answer a line. An empty line skips, /back goes back, and /stop or "
                                 "the end of the input stops."));
        if (!m_client || !m_client->permission()) {
            converse();
            return;
        }
        m_preview = m_controller.preview(m_client);
        m_preview->onFinished(this, [this](const Result<SendPreview> &preview) {
            if (preview)
                modelwork::announce(m_call, m_client->choice(), *preview);
            converse();
        });
    }

private:
    void takeStep(const interview::Step &step)
    {
        m_hasFallenBack = m_hasFallenBack || step.isFallback;
        for (const QString &warning : step.warnings) {
            if (!m_warnings.contains(warning))
                m_call.console.warn(m_warnings.emplaceBack(warning));
        }
        converse();
    }

    void converse()
    {
        while (!m_controller.needsQuestion()) {
            const std::optional<interview::Round> round = m_controller.current();
            if (!(round ? takeAnswer(*round) : takeAfterthoughts())) {
                conclude();
                return;
            }
        }
        m_controller.proceed(m_client);
    }

    /// Returns whether the interview goes on.
    [[nodiscard]] bool takeAnswer(const interview::Round &round)
    {
        ask(round);
        const std::optional<QString> line = readAnswer();
        if (!line)
            m_call.console.tell(Tr::tr("Stopped. The same command resumes the interview."));
        else if (*line == u"/back")
            m_controller.goBack();
        else
            m_controller.answer(*line);
        return line.has_value();
    }

    void ask(const interview::Round &round)
    {
        const QString heading =
            round.question.source == Source::Model ? Tr::tr("%1. %2") : Tr::tr("%1. %2 (built-in question)");
        m_call.console.tell(u'\n'
                            + heading.arg(QString::number(m_controller.number()),
                                          interview::topicTitle(round.question.topic)));
        m_call.console.tell(round.question.text);
        if (!round.answer.isEmpty())
            m_call.console.tell(Tr::tr("An empty line keeps your answer: %1").arg(round.answer));
    }

    [[nodiscard]] std::optional<QString> readAnswer()
    {
        const auto bytes = m_call.console.readLine();
        const QString line = QString::fromUtf8(bytes.value_or(QByteArray())).trimmed();
        return bytes && line != u"/stop" ? std::optional(line) : std::nullopt;
    }

    /// A script cannot know how many questions there will be, and none of its lines may be lost. Returns
    /// whether the writer has gone back into the interview.
    [[nodiscard]] bool takeAfterthoughts()
    {
        m_call.console.tell(
            u'\n'
            + Tr::tr(
                "That was the last question. Any further lines go under Constraints; an empty one ends."));
        for (auto line = readAnswer(); line && !line->isEmpty(); line = readAnswer()) {
            if (*line == u"/back") {
                m_controller.goBack();
                return true;
            }
            Brief brief = m_book.storedBrief().brief();
            QString &text = brief.topics[Topic::Constraints];
            if (!text.split(u'\n').contains(*line))
                text = (text + u'\n' + *line).trimmed();
            m_book.storedBrief().setBrief(brief);
        }
        return false;
    }

    void conclude()
    {
        m_storing = m_call.workspace.store().settle();
        m_storing->onFinished(this, [this](const Result<void> &stored) {
            const Brief &brief = m_book.storedBrief().brief();
            m_call.console.print(m_call.format == Format::Json ? briefAsJson(brief, m_controller, m_warnings)
                                                               : briefAsProse(brief, m_call.format));
            finish(stored.map([this] { return m_hasFallenBack ? ExitCode::Partial : ExitCode::Done; }));
        });
    }

    const Invocation &m_call;
    Book &m_book;
    ClientPtr m_client;
    InterviewController &m_controller;
    QStringList m_warnings;
    bool m_hasFallenBack = false;
    JobPtr<SendPreview> m_preview;
    JobPtr<void> m_storing;
};

void setGenre(StoredBrief &stored, const QString &genre)
{
    Brief brief = stored.brief();
    brief.genre = genre.simplified();
    stored.setBrief(brief);
}

JobPtr<ExitCode> conductInterview(const Invocation &call)
{
    const auto book = call.workspace.open(call.arguments.first());
    if (!book)
        return ended(fail(book.error()));
    return chain<ClientPtr, ExitCode>(modelwork::prepare(call, **book),
                                      [&call, book](const ClientPtr &client) {
                                          if (call.parser.isSet("genre"))
                                              setGenre((*book)->storedBrief(), call.parser.value("genre"));
                                          return std::make_unique<InterviewRun>(call, **book, client);
                                      });
}

} // namespace

Command interviewCommand()
{
    return {.name = "interview",
            .summary = Tr::tr("Ask what the piece is for, then store and print its brief."),
            .arguments = {"FILE"},
            .options = {{"genre", Tr::tr("Put this genre in the brief."), "GENRE"}},
            .needsStore = [](const QCommandLineParser &) { return true; },
            .run = conductInterview};
}

} // namespace stet::cli
