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
inline constexpr qsizetype longestReplyField = 3000;

/// The schema of one note of a reply.
[[nodiscard]] const QJsonObject &noteSchema();

/// Writes the requests about one section. They all begin alike, so that each can read the cache of the first.
class SectionRequests {
public:
    /// `plan` and `layout` must outlive this.
    SectionRequests(const ReviewPlan &plan, const SectionPlan &sectionPlan, const Section &section);

    /// How many notes review() asks of each advisor: five for a chapter, fewer for a short passage.
    [[nodiscard]] qsizetype mostNotes() const;

    [[nodiscard]] ChatRequest review(const Advisors &advisors) const;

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
