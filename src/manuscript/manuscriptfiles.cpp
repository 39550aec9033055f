#include "manuscript/divisions.h"
#include "manuscript/frontmatter.h"
#include "manuscript/joining.h"
#include "manuscript/manuscript.h"

#include <QMap>

/// How a Manuscript is put together from the files of a book.
namespace stet {

namespace {

/// Whether one heading opens the text and holds all the rest, and so can stand for its file.
bool hasOneHeading(const Manuscript &content)
{
    const QList<OutlineEntry> &outline = content.outline();
    if (content.syntax() == Syntax::Fountain || std::ranges::count(outline, 0, &OutlineEntry::depth) != 1)
        return false;
    return std::ranges::all_of(content.blocksIn({0, outline.first().range.start}),
                               [](const Block &block) { return block.kind == Block::Kind::Metadata; });
}

} // namespace

void Manuscript::readFiles(Comments comments)
{
    const FileSpans files = findFiles(m_text);
    QList<qsizetype> open; // The entries of the files that hold the one at hand.
    QMap<bool, qsizetype> wordsByWrapping;
    qsizetype wrapWidth = 0;
    for (qsizetype i = 0; i < files.size(); ++i) {
        const FileSpan &file = files[i];
        const Manuscript content(file.text.of(m_text).toString(), m_syntax, {}, comments);
        open.resize(std::min<qsizetype>(open.size(), file.entry.depth));
        const qsizetype first = m_outline.size();
        appendFile(file, i, content);
        for (qsizetype entry = first; entry < m_outline.size(); ++entry)
            m_outline[entry].depth += int(open.size());
        for (const qsizetype entry : std::as_const(open)) {
            m_outline[entry].range.end = file.text.end;
            m_outline[entry].words += content.words();
        }
        open.append(first);
        wordsByWrapping[content.wrapWidth() > 0] += content.words();
        wrapWidth = std::max(wrapWidth, content.wrapWidth());
    }
    m_blocks.wrapWidth = wordsByWrapping[true] > wordsByWrapping[false] ? wrapWidth : 0;
    m_title = frontMatterOfBook(m_text, files).fields.value("title");
    if (m_syntax != Syntax::Fountain)
        chooseChapters();
}

void Manuscript::appendFile(const FileSpan &file, qsizetype index, const Manuscript &content)
{
    const qsizetype shift = file.text.start;
    const bool isScript = m_syntax == Syntax::Fountain;
    m_blocks.blocks.append(
        {file.labelLine(), Block::Kind::Metadata, 0, isScript ? Element::Note : Element::None});
    for (const Block &block : content.blocks())
        m_blocks.blocks.emplaceBack(block).range = block.range.shifted(shift);
    m_withheld.append(file.labelLine());
    for (const Range range : content.withheld())
        m_withheld.append(range.shifted(shift));
    m_words += content.words();

    const bool isNamedByHeading = hasOneHeading(content);
    if (!isNamedByHeading) {
        const QString declared = readFrontMatter(content.text()).fields.value("title");
        const QString name = declared.isEmpty() ? file.name() : declared;
        m_outline.append({.heading = name, .label = readDivision(name).value_or(Division()).label});
    }
    const qsizetype first = m_outline.size() - qsizetype(!isNamedByHeading);
    for (OutlineEntry entry : content.outline()) {
        entry.range = entry.range.shifted(shift);
        entry.headingRange = entry.headingRange.shifted(shift);
        entry.depth += int(!isNamedByHeading);
        entry.followsProse = false;
        m_outline.append(entry);
    }
    OutlineEntry &entry = m_outline[first];
    entry.range = {file.labelLine().start, file.text.end};
    entry.words = content.words();
    entry.file = index;
    entry.isChapter = file.entry.isFile() && !isScript;
}

} // namespace stet
