#pragma once

#include "ask/tool.h"

namespace stet::ask {

/// What became of one call.
struct Attempt {
    enum class Status { Done, Failed, Repeated };

    QString tool;
    QString arguments; ///< As they were given.
    bool isByModel = false;
    Status status = Status::Done;
    int wave = 0; ///< From 1, counted on through the rounds; 0 if it did not run.
    ChapterIndexes chapters;
    QString error;
};
inline constexpr auto attemptStatusNames = enumNames<Attempt::Status>("done", "failed", "repeated");

/// For each tool, its wave, counted from 0. A call waits for the earlier calls that write what it uses, or
/// use what it writes.
[[nodiscard]] QList<int> planWaves(const QList<const Tool *> &tools, bool isSequential);

/// Runs the tool calls for one question, and keeps what they found.
class Toolbox final : public QObject {
    Q_OBJECT

public:
    using Results = QList<Result<Finding>>;

    Toolbox(ToolContext context, bool isSequential);

    /// Gives a result for each call, in order, and never fails. A call that is the same as an earlier one
    /// gets that one's result, unless the notes that it reads have changed since. One job runs at a time,
    /// and must not outlive the toolbox.
    [[nodiscard]] JobPtr<Results> run(const QList<ToolCall> &calls, bool isByModel);

    [[nodiscard]] const QList<Attempt> &attempts() const { return m_attempts; }

    /// Of the calls that succeeded, each once, in the order in which they were made.
    [[nodiscard]] QList<Finding> findings() const;

    /// The words that were searched for.
    [[nodiscard]] const QStringList &subjects() const { return m_subjects; }

signals:
    void progressed(const QString &progress);
    void noteLeft(const stet::Note &note);

private:
    class Round;

    /// A call that differs from all before it.
    struct Task {
        BoundCall call;
        QString key;
        qsizetype attempt = 0;
        Result<Finding> result;
    };

    /// The index of the task that answers the call, which is a new one unless the call is a repeat.
    [[nodiscard]] Result<qsizetype> admit(const ToolCall &call, bool isByModel);
    void settle(qsizetype task, Result<Finding> result);

    ToolContext m_toolContext;
    bool m_isSequential;
    QList<Task> m_tasks;
    QList<Attempt> m_attempts;
    QStringList m_subjects;
    int m_notesAsked = 0;
    int m_waves = 0;
};

} // namespace stet::ask
