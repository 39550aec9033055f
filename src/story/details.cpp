#include "story/details.h"

#include "base/resource.h"
#include "checks/dialogue.h"
#include "text/characters.h"
#include "text/foldedtext.h"
#include "text/words.h"

#include <QRegularExpression>

namespace stet {
namespace {

Range rangeOf(const QRegularExpressionMatch &match, int group = 0)
{
    return {match.capturedStart(group), match.capturedEnd(group)};
}

/// Each word of resources/rewrite/negations.txt, and whether it is doubtful.
const QHash<QString, bool> &negatingWords()
{
    static const auto words = [] {
        QHash<QString, bool> all;
        for (QString word : resourceLines("rewrite/negations.txt").join(u' ').split(u' ')) {
            const bool isDoubtful = word.startsWith(u'?');
            all.insert(word.remove(u'?'), isDoubtful);
        }
        return all;
    }();
    return words;
}

} // namespace

Details findReferences(const QString &text)
{
    static const QRegularExpression reference(R"(
          (\[\^[^\]\s]{1,60}\])
        | \]\( ((?:[^()\s]|\([^()\s]*\)){1,500}) [^()\n]{0,200} \)
        | ((?:\bhttps?://|\bwww\.) [^\s<>\[\]“”"]* [\w/] | \b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)
        | (?<=\])(\[[^\]\d^@][^\]\n]{0,60}\])
        | (\[-?@[^\]\n]{1,200}\] | \[\d{1,4}(?:[,–-]\ ?\d{1,4})*\](?!\()
           | \((?:see\ )?\p{Lu}[^()]{0,120}?\b(?:1[5-9]|20)\d\d[a-z]?\b[^()]{0,120}\)))",
                                              QRegularExpression::ExtendedPatternSyntaxOption);
    constexpr std::array kinds{DetailKind::Footnote, DetailKind::Link, DetailKind::Link, DetailKind::Link,
                               DetailKind::Citation};
    Details details;
    for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        details.append({kinds.at(group - 1), rangeOf(match, group), match.captured(group).simplified()});
    }
    return details;
}

QString withoutReferences(QString text)
{
    for (const Detail &detail : findReferences(text))
        text.replace(detail.range.start, detail.range.length(), QString(detail.range.length(), u' '));
    return text;
}

Details findNegations(const QString &text)
{
    const QHash<QString, bool> &words = negatingWords();
    Details details;
    for (const Range range : findWords(text)) {
        const QString word = range.of(text).toString().toLower().replace(u'’', u'\'');
        if (!isUnspaced(codePointAt(word, 0))) {
            if (words.contains(word) || word.endsWith(u"n't"))
                details.append(
                    {.kind = DetailKind::Negation, .range = range, .isDoubtful = words.value(word)});
            continue;
        }
        for (qsizetype i = range.start; i < range.end; ++i) {
            for (qsizetype length = 1; length <= 3 && i + length <= range.end; ++length) {
                if (words.contains(text.sliced(i, length)))
                    details.append({.kind = DetailKind::Negation, .range = {i, i + length}});
            }
        }
    }
    return details;
}

Details findQuotations(const QString &text)
{
    Details details;
    for (const Range paragraph : findParagraphs(text)) {
        for (const Speech &speech : findDialogue(paragraph.of(text))) {
            const Range range = speech.range.shifted(paragraph.start);
            if (const FoldedText words(range.of(text).toString()); words.size() > 0)
                details.append({DetailKind::Quotation, range, words.letters().toString()});
        }
    }
    return details;
}

QList<Range> findParagraphs(const QString &text)
{
    static const QRegularExpression blankLine(R"(\n[ \t]*+\n\s*)");
    QList<Range> paragraphs;
    qsizetype start = 0;
    for (const QRegularExpressionMatch &match : blankLine.globalMatch(text))
        paragraphs.append({std::exchange(start, match.capturedEnd()), match.capturedStart()});
    return paragraphs << Range{start, text.size()};
}

} // namespace stet
