#include "base/chainedjob.h"
#include "base/tr.h"
#include "cli/modelwork.h"
#include "cli/storyreport.h"
#include "cli/transfer.h"
#include "workspace/controllers/storycontroller.h"
#include "workspace/controllers/storywording.h"

namespace stet::cli {
namespace {

/// Prints, and waits until all is stored.
JobPtr<ExitCode> printStory(const Invocation &call, const StoryOutcome &outcome, const QString &runId)
{
    call.console.print(call.format == Format::Json ? storyAsJson(outcome, runId)
                                                   : storyAsProse(*outcome.story, call.format));
    if (outcome.failed > 0)
        call.console.warn(outcome.caveat());
    return mapped<void, ExitCode>(call.workspace.store().settle(),
                                  [isWhole = outcome.failed == 0](const Result<void> &) {
                                      return isWhole ? ExitCode::Done : ExitCode::Partial;
                                  });
}

class StoryRun final : public Job<StoryOutcome> {
public:
    StoryRun(const Invocation &call, StoryController &story)
    {
        connect(&story, &StoryController::progressed, this, [&call](int section, int sections) {
            call.console.tell(wording::storyProgress(section, sections) + u'…');
        });
        connect(&story, &StoryController::retrying, this,
                [&call](const RetryWait &wait) { modelwork::tellRetry(call, wait); });
        connect(&story, &StoryController::finished, this,
                [this](const StoryOutcome &outcome) { finish(outcome); });
        connect(&story, &StoryController::failed, this, [this](const Error &error) { finish(fail(error)); });
    }
};

JobPtr<ExitCode> readAndPrintStory(const Invocation &call, StoryController &story, const ClientPtr &client)
{
    if (!client && !call.parser.isSet("dry-run"))
        return chain<StoryPtr, ExitCode>(
            story.load(), [&call](const StoryPtr &stored) { return printStory(call, {stored}, {}); });

    const auto which =
        call.parser.isSet("fresh") ? StoryController::Sections::All : StoryController::Sections::Unread;
    return chain<SendPreview, ExitCode>(
        client ? story.preview(client, which) : ready<SendPreview>(),
        [=, &call, &story](const SendPreview &preview) {
            if (const auto end = modelwork::endBeforeSending(call, client, preview))
                return ended(*end);
            const QString runId = newId();
            story.read(client, which, runId);
            return chain<StoryOutcome, ExitCode>(
                std::make_unique<StoryRun>(call, story), [&call, runId](const StoryOutcome &outcome) {
                    return printStory(call, outcome, outcome.read > 0 ? runId : QString());
                });
        });
}

Result<void> applyStoryOptions(const Invocation &call, const Story &story, StoryEdits &edits)
{
    for (const QString &option : {QString("also"), QString("note")}) {
        for (const QString &value : call.parser.values(option)) {
            const QString name = value.section(u'=', 0, 0).simplified();
            if (nameKey(name).isEmpty() || !value.contains(u'='))
                return fail(ErrorCode::BadInput,
                            Tr::tr("--%1 takes a name, “=” and a text, not “%2”.").arg(option, value));
            const Subject subject = story.find(name) ? *story.find(name) : Subject{name};
            if (option == u"note")
                edits.setNote(subject, value.section(u'=', 1));
            else
                edits.setOtherNames(subject, value.section(u'=', 1).split(u','));
        }
    }
    return {};
}

JobPtr<StoryEdits> takeStoryEdits(const Invocation &call, StoryController &story)
{
    if (!call.parser.isSet("note") && !call.parser.isSet("also"))
        return ready<StoryEdits>();
    return chain<StoryPtr, StoryEdits>(story.load(), [&](const StoryPtr &stored) {
        StoryEdits changed = story.edits();
        const Result<void> applied = applyStoryOptions(call, *stored, changed);
        if (applied)
            story.edit([&](StoryEdits &edits) { edits = changed; });
        return ready<StoryEdits>(applied.map([&] { return changed; }));
    });
}

JobPtr<ExitCode> tellStory(const Invocation &call)
{
    if (call.parser.isSet("stored") && call.parser.isSet("fresh"))
        return ended(fail(ErrorCode::BadInput, Tr::tr("Give --stored or --fresh, not both.")));
    return chain<Input, ExitCode>(openArgument(call), [&call](const Input &input) {
        StoryController &story = input.book->story();
        auto client = chain<StoryEdits, ClientPtr>(takeStoryEdits(call, story), [&call](const StoryEdits &) {
            return call.parser.isSet("stored") ? ready<ClientPtr>() : call.workspace.models().client();
        });
        return chain<ClientPtr, ExitCode>(std::move(client), [&call, &story](const ClientPtr &chosen) {
            return readAndPrintStory(call, story, chosen);
        });
    });
}

} // namespace

Command storyCommand()
{
    return {.name = "story",
            .summary = Tr::tr("Have the story read, and print its people, places, facts and timeline."),
            .arguments = {"FILE"},
            .options = {{"stored", Tr::tr("Print only what is known already, and send no text.")},
                        {"fresh", Tr::tr("Ignore stored results.")},
                        {"note", Tr::tr("Keep your own note on someone or something."), "NAME=TEXT"},
                        {"also", Tr::tr("Set their other names, with commas between them."), "NAME=NAMES"},
                        {"dry-run", Tr::tr("Print what would be sent, and send no text.")}},
            .needsStore = [](const QCommandLineParser &) { return true; },
            .run = tellStory};
}

} // namespace stet::cli
