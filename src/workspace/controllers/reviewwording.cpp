#include "workspace/controllers/reviewwording.h"

#include "base/tr.h"
#include "workspace/controllers/storywording.h"

#include <QLocale>

namespace stet::wording {
namespace {

QString amountRead(const Coverage &read)
{
    const int words = int(read.words);
    if (read.reused == read.sections)
        return Tr::tr("All %Ln word(s) unchanged since they were read", nullptr, words);
    if (read.failed > 0 && read.reused > 0) {
        return Tr::tr("The model read %L1 of %Ln word(s) in %2 sections, %3 of them unchanged", nullptr,
                      words)
            .arg(read.wordsRead)
            .arg(read.reviewed + read.reused)
            .arg(read.reused);
    }
    if (read.failed > 0)
        return Tr::tr("The model read %1 of %Ln word(s)", nullptr, words)
            .arg(QLocale().toString(read.wordsRead));
    if (read.reused > 0) {
        return Tr::tr("Read all %Ln word(s) in %1 sections, %2 of them unchanged", nullptr, words)
            .arg(read.sections)
            .arg(read.reused);
    }
    if (read.sections > 1)
        return Tr::tr("Read all %Ln word(s) in %1 sections", nullptr, words).arg(read.sections);
    return Tr::tr("Read all %Ln word(s)", nullptr, words);
}

} // namespace

QString authorName(const Advisors &advisors, const QString &author)
{
    const Advisor *advisor = findAdvisor(advisors, author);
    if (advisor)
        return advisor->name;
    return author == theWriter ? Tr::tr("You") : author == theAskPanel ? Tr::tr("Ask") : author;
}

QString stanceName(Stance stance)
{
    return std::array{Tr::tr("Agrees"), Tr::tr("Disagrees"), Tr::tr("Extends")}[size_t(stance)];
}

QString verdictName(Verdict verdict)
{
    return std::array{Tr::tr("Holds"), Tr::tr("Withdraws"), Tr::tr("Revises")}[size_t(verdict)];
}

QString extentName(Extent extent)
{
    return std::array{QString(), Tr::tr("Whole paragraph"), Tr::tr("Whole scene")}[size_t(extent)];
}

QString whyUnplaced(Match match)
{
    return match == Match::Ambiguous ? Tr::tr("These words stand in more than one place.")
                                     : Tr::tr("These words were not found in the text.");
}

QString progress(const ReviewProgress &progress)
{
    QString stage = std::array{Tr::tr("Running the built-in checks"),
                               storyProgress(progress.section, progress.sections),
                               Tr::tr("The Proofreader is copy-editing"),
                               Tr::tr("The Continuity Editor is comparing passages"),
                               Tr::tr("Waiting for the model"),
                               Tr::tr("The advisors are writing"),
                               Tr::tr("The advisors are answering each other"),
                               Tr::tr("The advisors are writing their letter")}[size_t(progress.stage)];
    if (progress.sections <= 1 || progress.stage == ReviewProgress::Stage::Summing
        || progress.stage == ReviewProgress::Stage::ReadingStory)
        return stage;
    return Tr::tr("Section %1 of %2 · %3").arg(progress.section).arg(progress.sections).arg(stage);
}

QString timeLeft(const ReviewProgress &progress, std::chrono::seconds elapsed)
{
    if (progress.wordsDone == 0 || progress.wordsLeft <= 0)
        return {};
    const auto minutes =
        std::chrono::ceil<std::chrono::minutes>(elapsed * progress.wordsLeft / progress.wordsDone).count();
    if (minutes >= 120)
        return Tr::tr("about %n hour(s) left", nullptr, int((minutes + 30) / 60));
    return Tr::tr("about %n minute(s) left", nullptr, std::max(1, int(minutes)));
}

QString coverage(const ReviewResult &result)
{
    const Coverage &read = result.coverage;
    if (result.usage.calls == 0 && read.failed == 0 && read.reused == 0)
        return Tr::tr("Built-in checks read %Ln word(s)", nullptr, int(read.words));
    return Tr::tr("%1 · %n call(s)", nullptr, result.usage.calls).arg(amountRead(read));
}

QString coverageOnceEdited(ReviewResult result)
{
    const bool wasModels = result.usage.calls > 0 || result.coverage.failed > 0 || result.coverage.reused > 0;
    result.coverage.reused = 0;
    return Tr::tr("%1 · edited since").arg(wasModels ? amountRead(result.coverage) : coverage(result));
}

QString allowanceUsed(const ReviewResult &result, const Advisors &advisors)
{
    QStringList names;
    for (const Advisor &advisor : advisors) {
        if (result.withMore.contains(advisor.id))
            names.append(advisor.name);
    }
    return names.isEmpty() ? QString()
                           : Tr::tr("%1 reached the limit on notes, and may have more to say.")
                                 .arg(QLocale().createSeparatedList(names));
}

QString earlierBrief(const ReviewResult &result)
{
    const int sections = result.coverage.underEarlierBrief;
    return sections == 0
               ? QString()
               : Tr::tr("The notes on %n section(s) were given under an earlier brief, and have been kept.",
                        nullptr, sections);
}

QStringList caveats(const ReviewResult &result, const Advisors &advisors)
{
    QStringList all = result.warnings;
    if (result.stoppedBy)
        all.prepend(result.stoppedBy->fullText());
    QStringList silent;
    for (const QString &id : result.statuses.keys(AdvisorStatus::NeedsModel))
        silent.append(authorName(advisors, id));
    if (!silent.isEmpty())
        all.append(
            Tr::tr("Without a model there is nothing from: %1.").arg(QLocale().createSeparatedList(silent)));
    return all;
}

} // namespace stet::wording
