#include "ask/inquiry.h"

#include "base/backgroundjob.h"
#include "base/tr.h"
#include "text/words.h"

namespace stet::ask {
namespace {

QString meantQuestion(const QString &said, const QList<Choice> &offered, const ChapterList &chapters)
{
    constexpr qsizetype longestReply = 5;
    if (offered.isEmpty() || countWords(said) > longestReply)
        return said;
    const ChapterIndexes meant = resolveChapters(chapters, said).value_or(ChapterIndexes());
    QList<Choice> fitting = offered;
    fitting.removeIf([&](const Choice &choice) { return !meant.contains(choice.chapter); });
    return fitting.size() == 1 ? fitting.first().question : said;
}

/// On a title page or between chapters, it is the next that is meant.
qsizetype chapterFrom(const ChapterList &chapters, qsizetype caret)
{
    const auto passed = std::ranges::count_if(
        chapters.entries(), [=](const OutlineEntry &chapter) { return chapter.range.end <= caret; });
    return std::min<qsizetype>(passed, chapters.size() - 1);
}

} // namespace

JobPtr<Study> study(const Inquiry &inquiry)
{
    const Exchange last = inquiry.conversation.exchanges.value(inquiry.conversation.exchanges.size() - 1);
    return std::make_unique<BackgroundJob<Study>>(
        [said = inquiry.question.trimmed(), text = inquiry.text, syntax = inquiry.syntax, name = inquiry.name,
         edits = inquiry.castEdits, caret = inquiry.caret, last]() -> Result<Study> {
            constexpr qsizetype longestQuestion = 10'000;
            if (said.isEmpty())
                return fail(ErrorCode::BadInput, Tr::tr("The question is empty."));
            if (said.size() > longestQuestion)
                return fail(ErrorCode::BadInput,
                            Tr::tr("A question can have at most %L1 characters.").arg(longestQuestion));
            if (QStringView(text).trimmed().isEmpty())
                return fail(ErrorCode::BadInput, Tr::tr("There is no text to ask about yet."));
            const auto reading = std::make_shared<const Reading>(Manuscript(text, syntax, name), edits);
            const qsizetype current = caret < 0 ? -1 : chapterFrom(reading->chapters, caret);
            return Study{reading, std::make_shared<const Question>(
                                      meantQuestion(said, last.choices, reading->chapters), *reading, current,
                                      last.subject)};
        });
}

} // namespace stet::ask
