#include "checks/pacing.h"

#include "checks/dialogue.h"
#include "text/cuts.h"
#include "text/dialects.h"
#include "text/words.h"

namespace stet {
namespace {

qsizetype spokenWordsIn(QStringView text, const Block &block)
{
    if (block.element != Element::None || block.kind != Block::Kind::Prose)
        return block.isSpeech() ? countWords(text, block) : 0;
    const QStringView source = block.range.of(text);
    const QString paragraph = textWithout(source, wholeOf(source), unreadParts(findDialectSpans(source)));
    qsizetype words = 0;
    for (const Speech &speech : findDialogue(paragraph))
        words += countWords(speech.range.of(paragraph));
    return words;
}

} // namespace

QList<Pace> measurePacing(const Manuscript &manuscript)
{
    QList<Pace> paces;
    for (const OutlineEntry &chapter : manuscript.chapters()) {
        qsizetype spoken = 0;
        for (const Block &block : manuscript.blocksIn(chapter.range))
            spoken += spokenWordsIn(manuscript.text(), block);
        paces.append({chapter.words, std::min(spoken, chapter.words)});
    }
    return paces;
}

} // namespace stet
