#include "formats/book/excerpt.h"

#include "base/tr.h"
#include "formats/markdown/footnotelabels.h"
#include "manuscript/divisions.h"
#include "manuscript/frontmatter.h"
#include "text/cuts.h"

#include <QSet>

#include <set>

namespace stet {
namespace {

Result<qsizetype> chapterNumbered(const ChapterList &chapters, const QString &number, qsizetype earliest)
{
    const ChapterIndexes found = chapters.find(number);
    if (found.isEmpty())
        return fail(ErrorCode::BadInput, Tr::tr("There is no chapter “%1”.").arg(number),
                    Tr::tr("The text has %1.").arg(chapters.count(chapters.size())));
    const auto next = std::ranges::lower_bound(found, earliest);
    if (next == found.end())
        return fail(ErrorCode::BadInput,
                    Tr::tr("Chapter %1 comes before the start of its range.").arg(number));
    return *next;
}

/// Parts a text's blocks into those that are wanted and the rest.
class BlockChooser {
public:
    BlockChooser(const Manuscript &manuscript, const ChapterIndexes &chosen)
        : m_manuscript(manuscript), m_blocks(manuscript.blocks()), m_isWanted(m_blocks.size())
    {
        const QList<OutlineEntry> chapters = manuscript.chapters();
        QList<Range> ranges;
        for (const qsizetype chapter : chosen)
            ranges.append(chapters.value(chapter).range);
        m_chosen = mergedRanges(ranges);
        for (const OutlineEntry &entry : manuscript.outline()) {
            if (!cutsIn(m_chosen, entry.range).empty())
                m_headings.insert(entry.range.start);
        }
    }

    QList<bool> choose()
    {
        QString footnote;
        QList<qsizetype> toRead;
        for (qsizetype i = 0; i < m_blocks.size(); ++i) {
            const QStringView text = m_blocks[i].range.of(m_manuscript.text());
            if (const auto label = matchFootnoteLabel(text);
                label.hasMatch() && m_blocks[i].kind != Block::Kind::Code) {
                m_labels.define(label.captured(1), m_blocks[i].range.start);
                footnote = m_labels.at(label.captured(1), m_blocks[i].range.start);
            } else if (!text.startsWith(u"    ") && !text.startsWith(u'\t')) {
                footnote.clear();
            }
            if (!footnote.isEmpty())
                m_footnotes[footnote].append(i);
            else if (isWantedForItself(m_blocks[i]))
                toRead.append(i);
        }
        while (!toRead.isEmpty()) {
            m_isWanted[toRead.last()] = true;
            toRead += takeFootnotesOf(m_blocks[toRead.takeLast()]);
        }
        return m_isWanted;
    }

private:
    [[nodiscard]] bool isWantedForItself(const Block &block) const
    {
        const QStringView text = block.range.of(m_manuscript.text());
        if (!cutsIn(m_chosen, block.range).empty() || m_headings.contains(block.range.start)
            || block.element == Element::TitlePage)
            return true;
        if (block.kind != Block::Kind::Metadata || block.element != Element::None)
            return false;
        return block.range.start == 0 ? !readFrontMatter(text).range.isEmpty() : definesUsedLink(text);
    }

    [[nodiscard]] bool definesUsedLink(QStringView block) const
    {
        const QStringView label = block.first(block.indexOf(u"]:") + 1).trimmed();
        return label.startsWith(u'[')
               && bracketedInChosen().contains(label.toString().simplified().toCaseFolded());
    }

    [[nodiscard]] const QSet<QString> &bracketedInChosen() const
    {
        static const QRegularExpression bracketed(R"(\[[^\[\]]{1,200}\])");
        if (!m_bracketed) {
            m_bracketed.emplace();
            for (const Range range : m_chosen) {
                for (const auto &match : bracketed.globalMatch(range.of(m_manuscript.text()).toString()))
                    m_bracketed->insert(match.captured().simplified().toCaseFolded());
            }
        }
        return *m_bracketed;
    }

    QList<qsizetype> takeFootnotesOf(const Block &block)
    {
        static const QRegularExpression mark(R"(\[\^([^\s\[\]]{1,100})\])");
        QList<qsizetype> found;
        for (const auto &match : mark.globalMatch(m_manuscript.sendable(block.range)))
            found += m_footnotes.take(m_labels.at(match.captured(1), block.range.start));
        return found;
    }

    const Manuscript &m_manuscript;
    const QList<Block> &m_blocks;
    QList<bool> m_isWanted;
    QList<Range> m_chosen;
    QSet<qsizetype> m_headings;
    FootnoteLabels m_labels;
    QHash<QString, QList<qsizetype>> m_footnotes; ///< The blocks of each that is not wanted yet.
    mutable std::optional<QSet<QString>> m_bracketed;
};

} // namespace

Result<ChapterIndexes> readChapterChoice(const ChapterList &chapters, const QString &choice)
{
    static const QRegularExpression span(R"(^\s*([^\s–-]+)\s*(?:([–-])\s*([^\s–-]*)\s*)?$)");
    std::set<qsizetype> chosen;
    for (const QString &item : choice.split(u',')) {
        const QRegularExpressionMatch match = span.match(item);
        if (!match.hasMatch())
            return fail(ErrorCode::BadInput, Tr::tr("“%1” does not name chapters.").arg(choice),
                        Tr::tr("Write them as 1-3, or as 1,4,7."));
        const auto first = chapterNumbered(chapters, match.captured(1), 0);
        const auto last = first.and_then([&](qsizetype start) -> Result<qsizetype> {
            if (match.capturedLength(3) > 0)
                return chapterNumbered(chapters, match.captured(3), start);
            return match.capturedLength(2) > 0 ? chapters.size() - 1 : start;
        });
        if (!last)
            return fail(last.error());
        for (qsizetype chapter = *first; chapter <= *last; ++chapter)
            chosen.insert(chapter);
    }
    return ChapterIndexes(chosen.begin(), chosen.end());
}

ChapterIndexes firstThreeOf(const ChapterList &chapters)
{
    ChapterIndexes chosen = readChapterChoice(chapters, "1-3").value_or(chapters.all().mid(0, 3));
    if (chosen.value(0) > 0 && readDivision(chapters[chosen.first() - 1].heading))
        chosen.prepend(chosen.first() - 1);
    return chosen;
}

Edits cutsLeaving(const Manuscript &manuscript, const ChapterIndexes &chosen)
{
    const QList<bool> isWanted = BlockChooser(manuscript, chosen).choose();
    const QList<Block> &blocks = manuscript.blocks();
    Edits cuts;
    for (qsizetype i = 0; i < blocks.size(); ++i) {
        if (isWanted[i])
            continue;
        const bool followsWanted = i > 0 && isWanted[i - 1];
        const qsizetype start = followsWanted ? blocks[i - 1].range.end : 0;
        while (i + 1 < blocks.size() && !isWanted[i + 1])
            ++i;
        const bool isLast = i + 1 == blocks.size();
        cuts.append({{start, isLast ? manuscript.text().size() : blocks[i + 1].range.start},
                     QString(followsWanted ? 2 - int(isLast) : 0, u'\n')});
    }
    return cuts;
}

} // namespace stet
