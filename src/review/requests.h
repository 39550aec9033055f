#pragma once

#include "review/sectionplan.h"
#include "review/threads.h"

namespace stet {

/// The parts of a review's reply that are read as they stream.
namespace replyPaths {
inline const QString entry = QStringLiteral("advisors/*");
inline const QString advisor = QStringLiteral("advisors/*/advisor");
inline const QString note = QStringLiteral("advisors/*/notes/*");
} // namespace replyPaths

/// Several times the longest text that any field of a reply is meant to hold.
inline constexpr qsizetype longestReplyField = 4000;

/// Why one note of a reply cannot be used, as a phrase.
[[nodiscard]] std::optional<QString> findNoteFault(const QJsonValue &written);

/// How many notes a request asks of each advisor, by its id: a number, or `everyNote`.
using Allowances = QHash<QString, qsizetype>;

/// Writes the requests about one section. They all begin alike, so that each can read the cache of the first.
class SectionRequests {
public:
    /// `plan` and `layout` must outlive this.
    SectionRequests(const ReviewPlan &plan, const SectionPlan &sectionPlan, const Section &section);

    /// `given` are the notes on the section that the advisors are not to repeat. An advisor who is not among
    /// the `allowances` has that of the plan's depth.
    [[nodiscard]] ChatRequest review(const Advisors &advisors, Allowances allowances = {},
                                     const QList<Note> &given = {}) const;

    /// The threads are numbered from 1.
    [[nodiscard]] ChatRequest discussion(const QList<Cluster> &clusters) const;

    /// The plan's advisors answer the last of the replies, which is the writer's.
    [[nodiscard]] ChatRequest answer(const Cluster &notes, const QList<Reply> &replies) const;

private:
    [[nodiscard]] ChatRequest requestFor(const QString &purpose, const Advisors &advisors,
                                         const QList<PromptPart> &task, ReplyFormat format) const;
    [[nodiscard]] QString describeThread(const Cluster &cluster, qsizetype number) const;

    const ReviewPlan &m_plan;
    const SectionPlan &m_sectionPlan;
    Section m_section;
    QList<Block> m_paragraphs;
    QList<PromptPart> m_shared;
};

} // namespace stet
