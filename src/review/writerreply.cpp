#include "review/writerreply.h"

#include "base/chainedjob.h"
#include "base/tr.h"
#include "llm/chatjob.h"
#include "llm/json/jsonvalues.h"
#include "llm/modeltext.h"
#include "review/filters/markupfilter.h"
#include "review/filters/unsafeeditfilter.h"
#include "review/requests.h"
#include "review/sources/noteplacer.h"

namespace stet {

namespace {

Section sectionOf(const WriterReply &writerReply, const SectionPlan &sectionPlan)
{
    const qsizetype position = writerReply.notes.first().mark().start;
    const auto found = std::ranges::find_if(sectionPlan.sections,
                                            [=](const Section &each) { return each.range.end > position; });
    return static_cast<const Section &>(found == sectionPlan.sections.end() ? sectionPlan.sections.last()
                                                                            : *found);
}

ChatRequest answerRequest(const WriterReply &writerReply, const SectionPlan &sectionPlan)
{
    return SectionRequests(writerReply.plan, sectionPlan, sectionOf(writerReply, sectionPlan))
        .answer(writerReply.notes, writerReply.replies);
}

/// A revision must be of the same passage, and may not touch what is protected.
std::optional<Note> findRevision(const QJsonObject &answer, const Note &old, const ReviewPlan &plan,
                                 Range section)
{
    const Protection protection{plan.brief.protectedTerms, plan.protectedPassages};
    for (const QJsonValue &entry : valuesOf(answer[u"advisors"])) {
        if (matchAdvisorId({old.author}, entry[u"advisor"].toString()).isEmpty()
            || !entry[u"notes"][0].isObject())
            continue;
        Note revised = NotePlacer(plan.analysis->manuscript(), section, plan.brief.key())
                           .place(old.author, entry[u"notes"][0]);
        revised.id = old.id;
        if (UnsafeEditFilter(plan.analysis->text()).judge(revised) == NoteFilter::Outcome::Hold
            || MarkupFilter(plan.analysis).judge(revised) != NoteFilter::Outcome::Pass)
            holdEdit(revised);
        if (revised.isPlaced() && (!old.isPlaced() || revised.range.touches(old.range.widened(1)))
            && protection.brokenBy(plan.analysis->text(), revised.editsInText()).isEmpty())
            return revised;
    }
    return {};
}

Result<PanelAnswer> readAnswer(const QJsonObject &answer, const WriterReply &writerReply, Range section)
{
    PanelAnswer read;
    QStringList silent = advisorIds(writerReply.plan.advisors);
    for (const QJsonValue &written : valuesOf(answer[u"replies"])) {
        Reply reply{.from = matchAdvisorId(silent, written[u"from"].toString()),
                    .to = theWriter,
                    .stance = stanceNames.parse(written[u"stance"].toString()),
                    .text = readableText(written[u"text"]).trimmed(),
                    .verdict = verdictNames.parse(written[u"stance"].toString())};
        if (!silent.removeOne(reply.from))
            continue;
        Note note = *std::ranges::find(writerReply.notes, reply.from, &Note::author);
        if (reply.verdict == Verdict::Withdraw) {
            note.state = NoteState::Withdrawn;
            read.changed.append(note);
        } else if (reply.verdict == Verdict::Revise) {
            if (const auto revised = findRevision(answer, note, writerReply.plan, section))
                read.changed.append(*revised);
            else
                reply.verdict.reset(); // The badge must not claim a change that the card does not show.
        }
        read.replies.append(reply);
    }
    if (read.replies.isEmpty())
        return fail(ErrorCode::BadReply, Tr::tr("The model answered for none of the advisors."));
    for (const QString &id : std::as_const(silent))
        read.silent.append(findAdvisor(writerReply.plan.advisors, id)->name);
    return read;
}

} // namespace

JobPtr<PanelAnswer> startAnswer(const std::shared_ptr<ModelClient> &client, const WriterReply &writerReply)
{
    return chain<SectionPlan, PanelAnswer>(
        startSectionPlan(*client, writerReply.plan), [client, writerReply](const SectionPlan &sectionPlan) {
            return mapped<QJsonObject, PanelAnswer>(
                client->chat(answerRequest(writerReply, sectionPlan), sectionPlan.model),
                [writerReply,
                 section = sectionOf(writerReply, sectionPlan).range](const Result<QJsonObject> &answer) {
                    return answer.and_then(
                        [&](const QJsonObject &json) { return readAnswer(json, writerReply, section); });
                });
        });
}

JobPtr<SendPreview> previewAnswer(const std::shared_ptr<ModelClient> &client, const WriterReply &writerReply)
{
    return mapped<SectionPlan, SendPreview>(
        startSectionPlan(*client, writerReply.plan),
        [writerReply, choice = client->choice()](const Result<SectionPlan> &made) {
            return made.map([&](const SectionPlan &sectionPlan) {
                constexpr qint64 usualAnswer = 200;
                const Prompt prompt = answerRequest(writerReply, sectionPlan).prompt;
                SendPreview preview = SendPreview::to(choice, sectionPlan.model);
                preview.add(
                    prompt,
                    {.input = prompt.estimatedTokens(), .output = usualAnswer * writerReply.notes.size()},
                    sectionPlan.model);
                preview.words = sectionOf(writerReply, sectionPlan).words;
                return preview;
            });
        });
}

} // namespace stet
