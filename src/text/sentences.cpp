#include "text/sentences.h"

#include "base/resource.h"
#include "text/characters.h"

#include <QSet>
#include <QTextBoundaryFinder>

namespace stet {
namespace {

bool endsInAbbreviation(QStringView sentence)
{
    static const QStringList lines = resourceLines("lists/abbreviations.txt");
    static const QSet<QStringView> abbreviations(lines.begin(), lines.end());
    if (!sentence.endsWith(u'.'))
        return false;
    qsizetype start = sentence.size() - 1;
    while (start > 0 && sentence[start - 1].isLetter())
        --start;
    const QStringView word = sentence.sliced(start).chopped(1);
    const bool isInitial = word.size() == 1 && word.front().isUpper() && word != u"I";
    return isInitial || abbreviations.contains(word);
}

} // namespace

std::vector<Range> findSentences(QStringView paragraph)
{
    // Qt ends a sentence at every line break. Swapping them for spaces keeps the offsets.
    const QString unwrapped = paragraph.toString().replace(u'\n', u' ');
    QTextBoundaryFinder finder(QTextBoundaryFinder::Sentence, unwrapped);
    std::vector<Range> sentences;
    for (qsizetype start = 0, end = finder.toNextBoundary(); end >= 0;
         start = end, end = finder.toNextBoundary()) {
        const Range piece = trimRange(paragraph, {start, end});
        if (piece.isEmpty())
            continue;
        if (!sentences.empty()
            && (paragraph[piece.start].isLower() || endsInAbbreviation(sentences.back().of(paragraph))))
            sentences.back().end = piece.end;
        else
            sentences.push_back(piece);
    }
    return sentences;
}

} // namespace stet
