#include "interview/briefwriter.h"

#include "interview/statements.h"
#include "story/names.h"
#include "text/contentwords.h"

#include <QRegularExpression>

namespace stet::interview {
namespace {

/// Carries the change from `before` to `after` over to the writer's version of the list.
QStringList withChange(QStringList edited, const QStringList &before, const QStringList &after)
{
    const QSet<QString> old(before.cbegin(), before.cend());
    const QSet<QString> wanted(after.cbegin(), after.cend());
    edited.removeIf([&](const QString &item) { return old.contains(item) && !wanted.contains(item); });
    const QSet<QString> present(edited.cbegin(), edited.cend());
    for (const QString &item : after) {
        if (!old.contains(item) && !present.contains(item))
            edited.append(item);
    }
    return edited;
}

QStringList textsUnder(Topic topic, const Statements &statements)
{
    QStringList texts;
    for (const Statement &statement : statements) {
        if (statement.topic == topic)
            texts.append(statement.text);
    }
    return texts;
}

/// "The second." means nothing without its question. Those of earlier interviews stay with their lines.
void updateQuestions(Brief &brief, const Transcript &transcript)
{
    QMap<QString, QStringList> asked;
    for (const Round &round : transcript.rounds) {
        for (const QString &sentence : sentencesOf(round.answer)) {
            if (QStringList &own = asked[sentence]; !own.contains(round.question.text))
                own.append(round.question.text);
        }
    }
    const QMap<QString, QStringList> earlier = std::exchange(brief.questions, {});
    for (const QString &line : brief.topics.values().join(u'\n').split(u'\n')) {
        if (const QStringList own = asked.value(line, earlier.value(line)); !own.isEmpty())
            brief.questions.insert(line, own);
    }
}

} // namespace

void updateBrief(Brief &brief, Transcript &transcript)
{
    const Statements statements = mergedStatements(transcript);
    for (const Topic topic : allTopics) {
        const QString text = brief.topics.take(topic);
        const QStringList lines =
            withChange(text.isEmpty() ? QStringList() : text.split(u'\n'),
                       textsUnder(topic, transcript.written), textsUnder(topic, statements));
        if (!lines.isEmpty())
            brief.topics.insert(topic, lines.join(u'\n'));
    }
    QStringList terms;
    for (const Round &round : std::as_const(transcript.rounds))
        terms += round.terms;
    terms.removeDuplicates();
    brief.protectedTerms = withChange(brief.protectedTerms, transcript.writtenTerms, terms);
    updateQuestions(brief, transcript);
    transcript.written = statements;
    transcript.writtenTerms = terms;
}

QStringList findTerms(const QString &answer, const QString &draft)
{
    static const QRegularExpression quoted(
        R"(["“„«「]\s*([^"“”«»「」\n]{1,80}?)[\s,.]*["”“»」]|(?<!\pL)['‘]((?:[^'‘’\n]|(?<=\pL)['’](?=\pL)){1,80}?)[,.]?['’](?!\pL))");
    static const QRegularExpression item(R"((?:^|[,;:] | and )\K[\p{L}'’-]+(?=[,;.]| and |$))");
    constexpr qsizetype mostGuesses = 50;

    QStringList terms;
    for (const QRegularExpressionMatch &match : quoted.globalMatch(answer))
        terms.append(match.captured(match.lastCapturedIndex()));
    const QString rest = QString(answer).replace(quoted, "“”");
    QStringList guesses = findNames(rest);
    // A lone word is as likely "Nothing" as a term.
    for (const QRegularExpressionMatch &match : item.globalMatch(rest.contains(u',') ? rest : QString())) {
        if (match.capturedStart() > 0 || !answer.contains(". "))
            guesses.append(match.captured());
    }
    for (const QString &guess : guesses.mid(0, mostGuesses)) {
        const bool isInDraft = draft.contains(guess) || draft.contains(QString(guess).replace(u'\'', u'’'));
        if (isInDraft && guess.size() > 3 && !contentWords(guess).isEmpty())
            terms.append(guess);
    }
    terms.removeDuplicates();
    return terms;
}

QStringList outlineOf(const Brief &brief)
{
    static const QRegularExpression step(
        R"(\s*(?:;|→|->|；|,? (?:and )?(?:then|finally|lastly|followed by)\b,?)\s*)");
    static const QRegularExpression comma(R"(, (?:and )?|[，、])");
    static const QRegularExpression trimmings(
        R"(^(?:[-*#]+|\d+[.)]|(?:and )?(?:first|then|next|finally|lastly)\b,?)\s*|[.。\s]+$)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList parts;
    for (QString sentence : sentencesOf(brief.topics.value(Topic::Structure))) {
        // In "Three parts: the ferry, the house, the light" the parts come after the colon.
        const QString listed = sentence.section(u':', 1);
        const bool isList = listed.contains(step) || listed.contains(comma) || sentence.endsWith(u':');
        sentence = isList ? listed : sentence;
        const bool isOfCommas = !sentence.contains(u';') && (isList || sentence.count(comma) > 1);
        for (const QString &piece : sentence.split(step)) {
            for (QString part : isOfCommas ? piece.split(comma) : QStringList(piece)) {
                part = part.trimmed().remove(trimmings);
                if (!part.isEmpty())
                    parts.append(part.replace(0, 1, part.front().toUpper()));
            }
        }
    }
    return parts;
}

Edit insertOutline(QStringView text, qsizetype caret, const QStringList &parts)
{
    qsizetype place = caret;
    if (caret > 0 && !text.first(caret).endsWith(u"\n\n")) {
        const qsizetype end = text.indexOf(u"\n\n", caret - 1);
        place = end < 0 ? text.size() : end + 2;
    }
    QString gap = place == 0 || text.first(place).endsWith(u"\n\n") ? QString() : QString("\n\n");
    if (!gap.isEmpty() && text[place - 1] == u'\n')
        gap.chop(1);
    return {{place, place}, gap + "## " + parts.join("\n\n## ") + "\n\n"};
}

} // namespace stet::interview
