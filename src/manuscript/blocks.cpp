#include "manuscript/blocks.h"

#include "manuscript/fountain.h"
#include "manuscript/frontmatter.h"
#include "manuscript/linehabits.h"
#include "manuscript/linemarkers.h"
#include "manuscript/markdown.h"
#include "text/characters.h"
#include "text/comments.h"
#include "text/cuts.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <optional>
#include <ranges>

namespace stet {
namespace {

using Kind = Block::Kind;

bool consistsOf(QStringView line, QStringView characters)
{
    return std::ranges::all_of(line, [=](QChar c) { return characters.contains(c); });
}

/// `text` at the same length, as far as its lines and paragraphs go. What is not printed is blank, and what
/// runs over lines is on one.
QString skeletonOf(QStringView text, const DialectSpans &spans)
{
    using enum DialectSpan::Kind;
    QString skeleton = text.toString();
    for (const DialectSpan &span : std::views::reverse(spans)) {
        if (span.kind == Private || span.kind == Directive || span.kind == Tag) {
            // Blanks before words would indent them.
            qsizetype next = span.range.end;
            while (next < text.size() && next < span.range.end + 4 && skeleton[next] == u' ')
                ++next;
            const bool opensWords = next < text.size() && skeleton[next] != u'\n' && skeleton[next] != u'\t';
            overwrite(skeleton, span.range, opensWords ? u',' : u'\t');
        } else if (span.kind == Formula || span.kind == CriticChange || span.kind == CriticHighlight) {
            overwrite(skeleton, span.range, u'_');
            skeleton[span.range.start] = u'X';
        } else if (span.kind == LineMarker) {
            overwrite(skeleton, span.range, u' ');
        }
    }
    for (qsizetype at = skeleton.indexOf(u"~~~"); at >= 0;) {
        const Range line = linesAround(skeleton, {at, at});
        if (isTildeBreak(skeleton, line))
            overwrite(skeleton, line, u'*');
        at = skeleton.indexOf(u"~~~", line.end);
    }
    return skeleton;
}

/// Reads the text below the front matter.
class BlockBuilder {
public:
    BlockBuilder(QStringView text, Syntax syntax)
        : m_text(text),
          m_spans(findDialectSpans(text)),
          m_skeleton(skeletonOf(text, m_spans)),
          m_habits(findHabits(m_skeleton)),
          m_isPlain(syntax == Syntax::PlainText)
    {
    }

    BlockList build()
    {
        constexpr qsizetype longestHeading = 300;
        constexpr std::array kinds{Kind::Heading, Kind::Code, Kind::Table};
        const bool indentsProse = m_habits.indentsParagraphs || m_isPlain;
        std::vector<MarkdownBlock> special =
            findMarkdownBlocks(m_skeleton, indentsProse ? Indentation::IsProse : Indentation::IsCode);
        // A scene break typed right under a paragraph does not make that a heading.
        std::erase_if(special, [this](const MarkdownBlock &block) {
            return block.level > 0 && block.range.of(m_skeleton).trimmed().size() > longestHeading;
        });

        auto next = special.cbegin();
        for (qsizetype position = 0; position < m_text.size();) {
            Block block{lineFrom(m_skeleton, position)};
            if (next != special.cend() && next->range.start <= position) {
                block = {
                    {position, std::max(position, next->range.end)}, kinds[size_t(next->kind)], next->level};
                ++next;
            } else {
                block.kind = kindOfLine(block.range);
            }
            block.isEntangled =
                block.range.of(m_text).count(u'\n') != block.range.of(m_skeleton).count(u'\n');
            if (!block.range.of(m_text).trimmed().isEmpty())
                append(block);
            position = block.range.end + 1;
        }
        return {std::move(m_blocks), m_habits.wrapWidth};
    }

private:
    Kind kindOfLine(Range range)
    {
        const QStringView line = range.of(m_skeleton).trimmed();
        if (line.isEmpty()
            || !labelDefinedBy(line, [this](const QString &label) { return isUsed(label); }).isEmpty())
            return Kind::Metadata;
        if (line.startsWith(u"```") || line.startsWith(u"> ```")
            || (line.startsWith(u"~~~") && line.size() > 3) || isDisplayedFormula(range))
            return Kind::Code;
        if (consistsOf(line, u"*-_#~=•⁂§ \t"))
            return Kind::SceneBreak;
        const bool isIndentedCode = !m_isPlain && m_habits.indentsParagraphs
                                    && range.of(m_text).startsWith(u"    ") && readsAsCode(line);
        return isIndentedCode ? Kind::Code : Kind::Prose;
    }

    [[nodiscard]] bool isDisplayedFormula(Range line) const
    {
        line = trimRange(m_skeleton, line);
        const QStringView source = line.of(m_text);
        if (!source.startsWith(u"$$") && !source.startsWith(u"\\[") && !source.startsWith(u"\\begin"))
            return false;
        const auto span = std::ranges::lower_bound(m_spans, line.start, {},
                                                   [](const DialectSpan &each) { return each.range.start; });
        return span != m_spans.end() && span->range == line;
    }

    /// Whether some link says `[words][label]` or `[label][]`.
    bool isUsed(const QString &label)
    {
        static const QRegularExpression reference(R"((?|\]\[([^\[\]]++)\]|\[([^\[\]]++)\]\[\]))");
        if (!m_references) {
            m_references.emplace();
            for (const QRegularExpressionMatch &match : reference.globalMatch(m_skeleton))
                m_references->insert(match.captured(1).simplified().toCaseFolded());
        }
        return m_references->contains(label);
    }

    /// Adds a block, or joins it to the last one where the two are halves of one thing.
    void append(const Block &block)
    {
        if (m_blocks.isEmpty() || !adjoins(m_blocks.last(), block)) {
            m_blocks.append(block);
            return;
        }
        const QStringView line = block.range.of(m_skeleton);
        if (resumesAfterComment(block)) {
            m_blocks.removeLast();
            m_blocks.last().isEntangled = true;
        }
        Block &last = m_blocks.last();
        const QStringView above = last.range.of(m_skeleton);
        const bool underlines = last.kind == Kind::Heading && !above.trimmed().startsWith(u'#')
                                && block.kind != Kind::Metadata && consistsOf(line.trimmed(), u"=-");
        if (underlines || (last.kind == Kind::Code && block.kind == Kind::Code) || continues(last, block)) {
            last.range.end = block.range.end;
            last.isEntangled |= block.isEntangled;
        } else {
            m_blocks.append(block);
        }
    }

    [[nodiscard]] bool continues(const Block &last, const Block &next) const
    {
        const QStringView above = last.range.of(m_skeleton);
        return last.kind == Kind::Prose && next.kind == Kind::Prose && !above.startsWith(u"> [!")
               && continuesParagraph(above, next.range.of(m_skeleton), m_habits);
    }

    /// Whether a comment on a line of its own has broken into a sentence that `block` goes on with.
    [[nodiscard]] bool resumesAfterComment(const Block &block) const
    {
        if (m_blocks.size() < 2 || !m_blocks.last().range.of(m_skeleton).trimmed().isEmpty())
            return false;
        const Block &before = m_blocks[m_blocks.size() - 2];
        return adjoins(before, m_blocks.last()) && continues(before, block)
               && !endsSentence(before.range.of(m_skeleton));
    }

    QStringView m_text;
    DialectSpans m_spans;
    QString m_skeleton;
    LineHabits m_habits;
    bool m_isPlain;
    std::optional<QSet<QString>> m_references;
    QList<Block> m_blocks;
};

} // namespace

Syntax syntaxOfFile(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"fountain" || suffix == u"spmd")
        return Syntax::Fountain;
    return suffix == u"txt" || suffix == u"text" ? Syntax::PlainText : Syntax::Markdown;
}

BlockList findBlocks(QStringView text, Syntax syntax)
{
    if (syntax == Syntax::Fountain)
        return {fountain::findElements(text)};
    const FrontMatter head = readFrontMatter(text);
    BlockList list = BlockBuilder(text.sliced(head.range.end), syntax).build();
    for (Block &block : list.blocks)
        block.range = block.range.shifted(head.range.end);
    findMarkersOfProse(list.blocks, text, head.fields.value("lang"));
    if (!head.range.isEmpty())
        list.blocks.prepend({head.range, Kind::Metadata});
    return list;
}

} // namespace stet
