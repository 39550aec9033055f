#include "text/sentences.h"

#include "base/resource.h"
#include "text/characters.h"
#include "text/markup.h"
#include "text/words.h"

#include <QTextBoundaryFinder>

namespace stet {
namespace {

bool endsInAbbreviation(QStringView sentence, QStringView next)
{
    static const QStringList abbreviations = resourceLines("lists/abbreviations.txt");
    if (!sentence.endsWith(u'.'))
        return false;
    qsizetype start = sentence.size() - 1;
    while (start > 0 && sentence[start - 1].isLetter())
        --start;
    const QStringView word = sentence.sliced(start).chopped(1);
    const bool isInitial = word.size() == 1 && word.front().isUpper() && word != u"I";
    const bool introducesExample = sentence.endsWith(u"e.g.") || sentence.endsWith(u"i.e.");
    const bool labelsNumber = !word.isEmpty() && word.size() <= 3 && next.front().isDigit(); // No. 5, Jan. 12
    return isInitial || introducesExample || labelsNumber || abbreviations.contains(word);
}

/// “Why?” Anna asked.
bool isDialogueTag(QStringView speech, QStringView next)
{
    static const QStringList verbs = resourceLines("lists/speech-verbs.txt");
    if (speech.size() < 2 || foldPunctuation(speech.back().unicode()) != U'\'' || !next.front().isLetter()
        || !QStringView(u"?!").contains(speech[speech.size() - 2]))
        return false;
    constexpr qsizetype longestOpening = 60;
    const std::vector<Range> words = findWords(next.left(longestOpening));
    const auto verb =
        std::ranges::find_if(words, [&](Range word) { return word.of(next).front().isLower(); });
    return verb != words.end() && verbs.contains(verb->of(next));
}

/// Takes in the emphasis or footnote mark that clings to a sentence's last stop.
qsizetype afterClosingMarkup(QStringView text, qsizetype end)
{
    while (end > 0 && end < text.size() && !text[end - 1].isSpace()) {
        const qsizetype length = QStringView(u"*_").contains(text[end]) ? 1 : letteredMarkLength(text, end);
        // Qt counts the bracket of a footnote mark among the signs that close a sentence.
        const qsizetype begun = text[end] == u'^' ? letteredMarkLength(text, end - 1) - 1 : 0;
        if (length <= 0 && begun <= 0)
            break;
        end += std::max(length, begun);
    }
    return end;
}

} // namespace

std::vector<Range> findSentences(QStringView paragraph)
{
    // Qt ends a sentence at every line break. Swapping them for spaces keeps the offsets.
    const QString unwrapped = paragraph.toString().replace(u'\n', u' ');
    QTextBoundaryFinder finder(QTextBoundaryFinder::Sentence, unwrapped);
    std::vector<Range> sentences;
    for (qsizetype start = 0, end = 0; (end = finder.toNextBoundary()) >= 0;) {
        if (end <= start)
            continue;
        end = afterClosingMarkup(paragraph, end);
        const Range piece = trimRange(paragraph, {std::exchange(start, end), end});
        if (piece.isEmpty())
            continue;
        const QStringView before = sentences.empty() ? QStringView() : sentences.back().of(paragraph);
        const QStringView next = piece.of(paragraph);
        if (!before.isEmpty()
            && (next.front().isLower() || endsInAbbreviation(before, next) || isDialogueTag(before, next)))
            sentences.back().end = piece.end;
        else
            sentences.push_back(piece);
    }
    return sentences;
}

} // namespace stet
