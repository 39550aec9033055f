#include "workspace/controllers/storywording.h"

#include "base/tr.h"

#include <QLocale>

namespace stet::wording {

QString subjectKindName(SubjectKind kind)
{
    return std::array{Tr::tr("People"), Tr::tr("Places"), Tr::tr("Things"), Tr::tr("Events")}[size_t(kind)];
}

QString storyCoverage(const Story &story)
{
    QStringList models;
    int read = 0;
    for (const StorySection &section : story.sections) {
        read += section.isRead;
        if (!section.reading.model.isEmpty() && !models.contains(section.reading.model))
            models.append(section.reading.model);
    }
    if (models.isEmpty())
        return Tr::tr(
            "No model has read the story yet. This is the cast that Stet found, with your own notes.");
    const QString readers = QLocale().createSeparatedList(models);
    const int left = int(story.sections.size()) - read;
    if (left == 0)
        return Tr::tr("Read by %1, which may be mistaken.").arg(readers);
    return Tr::tr("Read by %1, except for %n new or changed section(s).", nullptr, left).arg(readers);
}

QString storyProgress(int section, int sections)
{
    return sections > 1 ? Tr::tr("Reading the story, section %1 of %2").arg(section).arg(sections)
                        : Tr::tr("Reading the story");
}

QString appearances(const Story &story, const Subject &subject)
{
    const ChapterList &chapters = story.analysis->chapters();
    if (chapters.size() < 2 || subject.chapters.isEmpty())
        return {};
    return Tr::tr("In %1: %2")
        .arg(chapters.count(subject.chapters.size()), chapters.listNumbers(subject.chapters));
}

QString factDetails(const Story &story, const Fact &fact)
{
    QStringList details{fact.range.isEmpty() ? QString() : chapterNameAt(*story.analysis, fact.range.start),
                        fact.since, fact.isByWriter ? Tr::tr("your correction") : QString()};
    details.removeAll(QString());
    return details.join(" · ");
}

} // namespace stet::wording
