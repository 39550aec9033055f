#include "review/objection.h"

#include "base/chainedjob.h"
#include "base/tr.h"
#include "llm/chatjob.h"
#include "llm/json.h"
#include "llm/modeltext.h"
#include "review/noteplacer.h"
#include "review/requests.h"

namespace stet {

namespace {

Section sectionOf(const Objection &objection, const Layout &layout)
{
    const qsizetype position = objection.notes.first().mark().start;
    const auto found =
        std::ranges::find_if(layout.sections, [=](const Section &each) { return each.range.end > position; });
    return static_cast<const Section &>(found == layout.sections.end() ? layout.sections.last() : *found);
}

ChatRequest answerRequest(const Objection &objection, const Layout &layout)
{
    return SectionRequests(objection.plan, layout, sectionOf(objection, layout))
        .answer(objection.notes, objection.replies);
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
        Note revised = NotePlacer(plan.manuscript, section).place(old.author, entry[u"notes"][0]);
        revised.id = old.id;
        if (revised.isPlaced() && (!old.isPlaced() || revised.range.touches(old.range.widened(1)))
            && protection.brokenBy(plan.manuscript.text(), revised.editsInText()).isEmpty())
            return revised;
    }
    return {};
}

Result<PanelAnswer> readAnswer(const QJsonObject &answer, const Objection &objection, Range section)
{
    PanelAnswer read;
    QStringList silent = advisorIds(objection.plan.advisors);
    for (const QJsonValue &written : valuesOf(answer[u"replies"])) {
        Reply reply{.from = matchAdvisorId(silent, written[u"from"].toString()),
                    .to = theWriter,
                    .stance = stanceNames.parse(written[u"stance"].toString()),
                    .text = readableText(written[u"text"]).trimmed(),
                    .verdict = verdictNames.parse(written[u"stance"].toString())};
        if (!silent.removeOne(reply.from))
            continue;
        Note note = *std::ranges::find(objection.notes, reply.from, &Note::author);
        if (reply.verdict == Verdict::Withdraw) {
            note.state = NoteState::Withdrawn;
            read.changed.append(note);
        } else if (reply.verdict == Verdict::Revise) {
            if (const auto revised = findRevision(answer, note, objection.plan, section))
                read.changed.append(*revised);
            else
                reply.verdict.reset(); // The badge must not claim a change that the card does not show.
        }
        read.replies.append(reply);
    }
    if (read.replies.isEmpty())
        return fail(ErrorCode::BadReply, Tr::tr("The model answered for none of the advisors."));
    return read;
}

} // namespace

JobPtr<PanelAnswer> startAnswer(const std::shared_ptr<ModelClient> &client, const Objection &objection)
{
    return chain<Layout, PanelAnswer>(
        startLayout(*client, objection.plan), [client, objection](const Layout &layout) {
            return std::make_unique<MappedJob<QJsonObject, PanelAnswer>>(
                client->chat(answerRequest(objection, layout), layout.model),
                [objection, section = sectionOf(objection, layout).range](const Result<QJsonObject> &answer) {
                    return answer.and_then(
                        [&](const QJsonObject &json) { return readAnswer(json, objection, section); });
                });
        });
}

JobPtr<SendPreview> previewAnswer(const std::shared_ptr<ModelClient> &client, const Objection &objection)
{
    return std::make_unique<MappedJob<Layout, SendPreview>>(
        startLayout(*client, objection.plan),
        [objection, choice = client->choice()](const Result<Layout> &made) {
            return made.map([&](const Layout &layout) {
                constexpr qint64 usualAnswer = 200;
                const Prompt prompt = answerRequest(objection, layout).prompt;
                SendPreview preview = SendPreview::to(choice, layout.model);
                preview.add(
                    prompt,
                    {.input = prompt.estimatedTokens(), .output = usualAnswer * objection.notes.size()},
                    layout.model);
                preview.words = sectionOf(objection, layout).words;
                return preview;
            });
        });
}

} // namespace stet
