#include "workspace/reviewwording.h"

#include "base/tr.h"

#include <QLocale>

namespace stet::wording {

QString authorName(const Advisors &advisors, const QString &author)
{
    const Advisor *advisor = findAdvisor(advisors, author);
    return advisor ? advisor->name : author;
}

QString stanceName(Stance stance)
{
    return std::array{Tr::tr("Agrees"), Tr::tr("Disagrees"), Tr::tr("Extends")}[size_t(stance)];
}

QString whyUnplaced(Match match)
{
    return match == Match::Ambiguous ? Tr::tr("These words stand in more than one place.")
                                     : Tr::tr("These words were not found in the text.");
}

QString progress(const ReviewProgress &progress)
{
    const QString stage = std::array{Tr::tr("Running the built-in checks"), Tr::tr("Waiting for the model"),
                                     Tr::tr("The advisors are writing"),
                                     Tr::tr("The advisors are answering each other")}[size_t(progress.stage)];
    if (progress.sections <= 1)
        return stage;
    return Tr::tr("Section %1 of %2 · %3").arg(progress.section).arg(progress.sections).arg(stage);
}

QString coverage(const ReviewResult &result)
{
    const Coverage &read = result.coverage;
    const QLocale locale;
    if (result.usage.calls == 0 && read.failed == 0 && read.reused == 0)
        return Tr::tr("Built-in checks read %Ln word(s)", nullptr, int(read.words));
    QString amount = Tr::tr("Read all %Ln word(s)", nullptr, int(read.words));
    if (read.failed > 0)
        amount = Tr::tr("The model read %1 of %Ln word(s)", nullptr, int(read.words))
                     .arg(locale.toString(read.wordsRead));
    else if (read.sections > 1)
        amount = Tr::tr("Read all %Ln word(s) in %1 sections", nullptr, int(read.words)).arg(read.sections);
    return Tr::tr("%1 · %n call(s)", nullptr, result.usage.calls).arg(amount);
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
