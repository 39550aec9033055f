#include "support/bookreader.h"

#include "support/storyreader.h"

#include <QRegularExpression>

namespace stet::test {

QStringList paragraphsReviewed(const Chat &chat)
{
    static const QRegularExpression numbered(R"(\n\n\[\d+\] )");
    const qsizetype start = chat.prompt.indexOf("<manuscript-");
    if (start < 0 || !chat.prompt.contains("Review the manuscript as"))
        return {};
    return chat.prompt.sliced(start, chat.prompt.indexOf("\n</manuscript-") - start)
        .split(numbered)
        .sliced(1);
}

Answer readAnyBook(const Chat &chat)
{
    if (chat.prompt.contains("<section-"))
        return StoryReader()(chat);
    if (chat.prompt.contains("<passages-")) {
        const QString point = R"([{"text": "%1", "passages": [1], "contradiction": false, "quotes": []}])";
        return {.text = QString(R"({"works": %1, "matters": %2, "disagreements": []})")
                            .arg(point.arg("The opening holds."), point.arg("The middle sags."))};
    }
    const QStringList paragraphs = paragraphsReviewed(chat);
    if (paragraphs.isEmpty())
        return discussionAnswer({});
    QList<ScriptedAdvisor> advisors;
    for (const QString &id : chat.advisors()) {
        advisors.append({id});
        for (qsizetype i = 0; i < 4; ++i) {
            const qsizetype index = (id.size() + i * 17) % paragraphs.size();
            advisors.last().notes.append(
                {.quote = paragraphs[index].section(u' ', 0, 5), .paragraph = int(index + 1)});
        }
    }
    return panelAnswer(advisors);
}

} // namespace stet::test
