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

/// A question names only chapters, so for text between them it is the next that is meant.
qsizetype chapterFrom(const Analysis &analysis, qsizetype caret)
{
    const Range meant = chapterMeantAt(analysis.manuscript().outline(), caret, analysis.text());
    const auto passed =
        std::ranges::count_if(analysis.chapters().entries(),
                              [=](const OutlineEntry &chapter) { return chapter.range.end <= meant.start; });
    return std::min<qsizetype>(passed, analysis.chapters().size() - 1);
}

} // namespace

JobPtr<Study> study(const Inquiry &inquiry)
{
    const Exchange last = inquiry.conversation.exchanges.value(inquiry.conversation.exchanges.size() - 1);
    return inBackground<Study>([said = inquiry.question.trimmed(), analysis = inquiry.analysis,
                                caret = inquiry.caret, last]() -> Result<Study> {
        constexpr qsizetype longestQuestion = 10'000;
        if (said.isEmpty())
            return fail(ErrorCode::BadInput, Tr::tr("The question is empty."));
        if (said.size() > longestQuestion)
            return fail(ErrorCode::BadInput,
                        Tr::tr("A question can have at most %L1 characters.").arg(longestQuestion));
        if (QStringView(analysis->text()).trimmed().isEmpty())
            return fail(ErrorCode::BadInput, Tr::tr("There is no text to ask about yet."));

        const qsizetype current = caret < 0 ? -1 : chapterFrom(*analysis, caret);
        // Here, so that the window's thread never waits for them.
        std::ignore = std::tie(analysis->cast(), analysis->paces());
        return Study{analysis,
                     std::make_shared<const Question>(meantQuestion(said, last.choices, analysis->chapters()),
                                                      *analysis, current, last.subject)};
    });
}

} // namespace stet::ask
