#include "ask/toolbox.h"

#include "base/tr.h"
#include "llm/modeltext.h"

namespace stet::ask {

QList<int> planWaves(const QList<const Tool *> &tools, bool isSequential)
{
    QList<int> waves(tools.size());
    for (qsizetype i = 0; i < tools.size(); ++i) {
        for (qsizetype earlier = 0; earlier < i; ++earlier) {
            if (isSequential || tools[i]->conflictsWith(*tools[earlier]))
                waves[i] = std::max(waves[i], waves[earlier] + 1);
        }
    }
    return waves;
}

/// The calls of one reply.
class Toolbox::Round final : public Job<Results> {
public:
    Round(Toolbox &box, const QList<ToolCall> &calls, bool isByModel)
        : m_box(box), m_firstTask(box.m_tasks.size())
    {
        constexpr qsizetype mostNewCalls = 12;
        for (const ToolCall &call : calls) {
            if (box.m_tasks.size() - m_firstTask < mostNewCalls || !isByModel)
                m_answers.append(box.admit(call, isByModel));
            else
                m_answers.append(fail(ErrorCode::BadInput, Tr::tr("Not run: too many calls at once.")));
        }
        QList<const Tool *> tools;
        for (const Task &task : box.m_tasks.sliced(m_firstTask))
            tools.append(task.call.tool);
        m_waves = planWaves(tools, box.m_isSequential);
        startWave(0);
    }

private:
    void startWave(int wave)
    {
        m_running.clear();
        m_unfinished = m_waves.count(wave);
        if (m_unfinished == 0) {
            conclude();
            return;
        }
        ++m_box.m_waves;
        for (qsizetype i = m_waves.indexOf(wave); i >= 0; i = m_waves.indexOf(wave, i + 1)) {
            const qsizetype task = m_firstTask + i;
            const auto &[tool, arguments] = m_box.m_tasks.at(task).call;
            emit m_box.progressed(tool->describe(m_box.m_toolContext.analysis->chapters(), arguments));
            m_running.emplace_back(tool->run(m_box.m_toolContext, arguments))
                ->onFinished(this, [=, this](Result<Finding> result) {
                    m_box.settle(task, std::move(result));
                    if (--m_unfinished == 0)
                        startWave(wave + 1);
                });
        }
    }

    void conclude()
    {
        Results results;
        for (const Result<qsizetype> &answer : std::as_const(m_answers))
            results.append(answer.and_then([this](qsizetype task) { return m_box.m_tasks.at(task).result; }));
        finish(results);
    }

    Toolbox &m_box;
    qsizetype m_firstTask;
    QList<Result<qsizetype>> m_answers;
    QList<int> m_waves; ///< For each task from the first on.
    std::vector<JobPtr<Finding>> m_running;
    qsizetype m_unfinished = 0;
};

Toolbox::Toolbox(ToolContext context, bool isSequential)
    : m_toolContext(std::move(context)), m_isSequential(isSequential)
{
    m_toolContext.report = [this](const QString &progress) { emit progressed(progress); };
}

JobPtr<Toolbox::Results> Toolbox::run(const QList<ToolCall> &calls, bool isByModel)
{
    return std::make_unique<Round>(*this, calls, isByModel);
}

QList<Finding> Toolbox::findings() const
{
    QList<Finding> found;
    for (const Task &task : m_tasks) {
        if (task.result)
            found.append(*task.result);
    }
    return found;
}

Result<qsizetype> Toolbox::admit(const ToolCall &call, bool isByModel)
{
    constexpr qsizetype longestRecord = 500;
    Attempt &attempt = m_attempts.emplace_back(
        Attempt{shortened(call.name, longestRecord), shortened(call.arguments, longestRecord), isByModel});
    const Result<BoundCall> bound = bindCall(call, m_toolContext.analysis->chapters());
    if (!bound) {
        attempt.status = Attempt::Status::Failed;
        attempt.error = bound.error().message;
        return fail(bound.error());
    }
    const auto &[tool, arguments] = *bound;
    attempt.chapters = arguments.chapters;
    const bool writesNotes = tool->writes.testFlag(Resource::Notes);
    const bool seesNewNotes = tool->reads.testFlag(Resource::Notes) && !writesNotes;
    const QString key =
        QStringList{tool->name, m_toolContext.analysis->chapters().listNumbers(arguments.chapters),
                    arguments.subject.simplified().toLower(), arguments.comment,
                    QString::number(seesNewNotes ? m_notesAsked : 0)}
            .join(u'\n');
    if (const auto same = std::ranges::find(m_tasks, key, &Task::key); same != m_tasks.end()) {
        attempt.status = Attempt::Status::Repeated;
        return same - m_tasks.begin();
    }
    m_notesAsked += writesNotes;
    m_subjects.append(arguments.subject);
    m_tasks.append({*bound, key, m_attempts.size() - 1});
    return m_tasks.size() - 1;
}

void Toolbox::settle(qsizetype task, Result<Finding> result)
{
    Attempt &attempt = m_attempts[m_tasks[task].attempt];
    attempt.wave = m_waves;
    if (!result) {
        attempt.status = Attempt::Status::Failed;
        attempt.error = result.error().message;
    } else if (result->note) {
        m_toolContext.notes.append(*result->note);
        emit noteLeft(*result->note);
    }
    m_tasks[task].result = std::move(result);
}

} // namespace stet::ask
