#include "interview/questions.h"

#include "base/tr.h"
#include "text/contentwords.h"
#include "text/sentences.h"

#include <QRegularExpression>

namespace stet::interview {
namespace {

/// A topic's second is asked if the first answer was vague.
QList<Question> builtinQuestions()
{
    return {{Topic::Purpose,
             Tr::tr("What is this piece for? Say what a reader should think, feel or do at its end.")},
            {Topic::Purpose, Tr::tr("If a reader kept one thing from it a year later, what should that be?")},
            {Topic::Audience, Tr::tr("Who is it for, and what do they already know?")},
            {Topic::Audience, Tr::tr("Picture one reader. What would make them stop reading?")},
            {Topic::Premise, Tr::tr("What is its main claim or premise, in a sentence or two?")},
            {Topic::Premise, Tr::tr("What would someone say who doubted that, or stood in its way?")},
            {Topic::Stakes, Tr::tr("What is the evidence for it, or what stands to be won or lost?")},
            {Topic::Structure, Tr::tr("What are its parts, in order?")},
            {Topic::Voice, Tr::tr("How should it sound? Name the person, tense and tone, and any dialect.")},
            {Topic::Constraints,
             Tr::tr("What limits does it have, such as length, deadline, house style or subjects to avoid?")},
            {Topic::Keep,
             Tr::tr("What must no advisor change? Put any exact words or names in quotation marks.")}};
}

bool saysTheSame(const QString &a, const QString &b)
{
    constexpr double nearly = 0.75;
    const ContentWords first = contentWords(a);
    const ContentWords second = contentWords(b);
    const qsizetype fewer = std::min(first.size(), second.size());
    const bool addsOneWord =
        fewer >= 2 && (first + second).size() == fewer + 1 && first.size() != second.size();
    return a.compare(b, Qt::CaseInsensitive) == 0 || addsOneWord || similarity(first, second) >= nearly;
}

/// Up to the end of its first question. Empty if it is more like a draft of the piece than a question.
QString oneQuestionOf(const QString &text)
{
    static const QRegularExpression asks(R"([?？؟]\W?$)");
    constexpr qsizetype longestQuestion = 500;
    constexpr qsizetype longestRequest = 160; // "Tell me who it is for."
    const std::vector<Range> sentences = findSentences(text);
    for (const Range sentence : sentences) {
        if (sentence.end <= longestQuestion && sentence.of(text).toString().contains(asks))
            return text.first(sentence.end);
    }
    return sentences.size() == 1 && text.size() <= longestRequest ? text : QString();
}

} // namespace

bool isRepeat(const Transcript &transcript, const QString &question)
{
    return std::ranges::any_of(
        transcript.rounds, [&](const Round &round) { return saysTheSame(round.question.text, question); });
}

std::optional<Question> builtinQuestion(const Transcript &transcript, Topic topic)
{
    for (const Question &question : builtinQuestions()) {
        if (question.topic == topic && !isRepeat(transcript, question.text))
            return question;
    }
    return {};
}

std::optional<Question> nextQuestion(const Transcript &transcript, std::optional<Question> offered, int limit)
{
    if (transcript.rounds.size() >= std::min(limit, mostQuestions))
        return {};
    const QList<Topic> open = transcript.openTopics();
    if (offered) {
        offered->text = oneQuestionOf(offered->text.simplified());
        const bool isEcho =
            !transcript.rounds.isEmpty() && transcript.rounds.last().answer.contains(offered->text);
        if (open.contains(offered->topic) && !offered->text.isEmpty() && !isEcho
            && !isRepeat(transcript, offered->text))
            return offered;
    }
    for (const Topic topic : open) {
        if (auto question = builtinQuestion(transcript, topic))
            return question;
    }
    return {};
}

} // namespace stet::interview
