#include "story/lines.h"

#include "llm/modeltext.h"
#include "manuscript/fountain.h"
#include "text/sentences.h"

namespace stet {
namespace {

constexpr qsizetype usualLine = 280;

/// Runs of whole sentences of about a line's length. Only an endless sentence is cut inside.
std::vector<Range> stretchesOf(QStringView paragraph)
{
    if (paragraph.size() <= usualLine)
        return {wholeOf(paragraph)};
    std::vector<Range> stretches;
    for (Range sentence : findSentences(paragraph)) {
        while (sentence.length() > 3 * usualLine) {
            const QString start = shortened(sentence.of(paragraph), 2 * usualLine);
            const qsizetype length =
                start.lastIndexOf(u' ') > usualLine ? start.lastIndexOf(u' ') : start.size();
            stretches.push_back({sentence.start, sentence.start + length});
            sentence.start += length;
        }
        if (!stretches.empty() && sentence.end - stretches.back().start <= usualLine)
            stretches.back().end = sentence.end;
        else
            stretches.push_back(sentence);
    }
    return stretches;
}

bool isSharedComment(const Analysis &analysis, const Block &block)
{
    return analysis.comments() == Comments::Shared && block.element == Element::None
           && !findWithheld(block.range.of(analysis.text()), Syntax::Markdown).isEmpty();
}

/// A speaker's name and a chapter's heading are given in other ways.
bool hasLines(const Analysis &analysis, const Block &block)
{
    if (block.kind == Block::Kind::Metadata)
        return isSharedComment(analysis, block);
    const ChapterList &chapters = analysis.chapters();
    const qsizetype chapter =
        block.kind == Block::Kind::Heading ? chapterAt(chapters.entries(), block.range.start) : -1;
    return block.element != Element::Character
           && (chapter < 0 || chapters[chapter].range.start != block.range.start);
}

} // namespace

QString joinLines(const PrintedLines &lines)
{
    QString text;
    for (const PrintedLine &line : lines) {
        if (line.continues && !text.isEmpty())
            text += u' ';
        else
            text += (text.isEmpty() ? QString() : QString("\n"))
                    + (line.speaker.isEmpty() ? QString() : line.speaker + ": ");
        text += line.text;
    }
    return text;
}

PrintedLines linesIn(const Analysis &analysis, Range range)
{
    const Manuscript &manuscript = analysis.manuscript();
    PrintedLines lines;
    QString speaker;
    bool continues = false;
    for (const Block &block : manuscript.blocksIn(range)) {
        // A range may begin inside a screenplay's note, which its own words then no longer show to be one.
        const bool isScript = block.element != Element::None;
        const QString source =
            isScript ? manuscript.sendable(block.range) : block.range.of(manuscript.text()).toString();
        if (block.element == Element::Character
            || (!block.isSpeech() && block.element != Element::Parenthetical)) {
            speaker = block.element == Element::Character ? fountain::speakerOf(source) : QString();
            continues = false;
        }
        if (!hasLines(analysis, block))
            continue;
        const QString printed = isScript ? fountain::printedText(source, block.element) : source;
        for (const Range stretch : stretchesOf(printed)) {
            const Range place = isScript ? block.range : stretch.shifted(block.range.start);
            const QString words =
                unwrapped(isScript ? stretch.of(printed).toString() : manuscript.sendable(place)).trimmed();
            if (!words.isEmpty())
                lines.append({speaker, words, std::exchange(continues, true), 0, place});
        }
    }
    return lines;
}

} // namespace stet
