#pragma once

#include "ask/mentions.h"
#include "ask/piece.h"
#include "llm/tools.h"

namespace stet::ask {

/// What Stet can tell of a question without a model.
class Question {
public:
    /// `current` is the chapter that the writer is in, or -1. `earlier` are those that the last answer was
    /// about.
    Question(QString text, const Analysis &analysis, qsizetype current, const ChapterIndexes &earlier);

    [[nodiscard]] const QString &text() const { return m_text; }
    [[nodiscard]] const QList<Mention> &mentions() const { return m_mentions; }

    /// The first mention that could mean several chapters, if there is one.
    [[nodiscard]] const Mention *doubt() const;

    /// The chapters that it names one by one.
    [[nodiscard]] const ChapterIndexes &named() const { return m_named; }

    /// Those, or else the ones that it goes on about.
    [[nodiscard]] const ChapterIndexes &subject() const { return m_named.isEmpty() ? m_carried : m_named; }

    /// Its telling words, without those that only point at chapters.
    [[nodiscard]] const ContentWords &focus() const { return m_focus; }

    /// Whether the whole text of this chapter may bear on it.
    [[nodiscard]] bool admits(qsizetype chapter) const;

    /// Whether the chapters that it names are all that there is to gather.
    [[nodiscard]] bool needsOnlyItsChapters() const;

    /// The calls that Stet makes when no model does.
    [[nodiscard]] const QList<ToolCall> &ownCalls() const { return m_calls; }

    /// The call that reads a chapter.
    [[nodiscard]] ToolCall callFor(const ChapterList &chapters, qsizetype chapter) const;

private:
    [[nodiscard]] bool has(const QString &cue) const;
    void planCalls(const Analysis &analysis, const QString &rest);

    QString m_text;
    QStringList m_words;
    QList<Mention> m_mentions;
    ChapterIndexes m_named;
    ChapterIndexes m_stretch;
    ChapterIndexes m_carried;
    ContentWords m_focus;
    QList<ToolCall> m_calls;
};

} // namespace stet::ask
