#include "story/storysections.h"

#include "text/anchor.h"
#include "text/characters.h"
#include "text/search.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace stet {
namespace {

/// About 2,300 words. A model passes over more particulars the longer the text.
constexpr qint64 storySectionTokens = 3800;

class StoryCutter {
public:
    StoryCutter(const Manuscript &manuscript, const ResultCache::Entries &stored)
        : m_manuscript(manuscript), m_sendableText(manuscript.sendableText())
    {
        for (const auto &[key, bytes] : stored) {
            const std::optional<SectionReading> reading = SectionReading::unpack(bytes);
            if (!reading || reading->paragraphs.isEmpty())
                continue;
            m_readings.insert(key, *reading);
            m_byOpening[reading->paragraphs.first()].append(key);
            for (const qint64 paragraph : reading->paragraphs)
                m_newestWith.insert(paragraph, m_newestWith.value(paragraph, key));
        }
    }

    [[nodiscard]] StorySections cut(Range stretch, qsizetype chapter) const
    {
        // Without the heading, so that renumbering the chapters costs nothing.
        QList<Block> blocks = m_manuscript.sendableBlocksIn(stretch);
        blocks.erase(blocks.cbegin(), std::ranges::find_if(std::as_const(blocks), [](const Block &block) {
                         return block.kind != Block::Kind::Heading && block.kind != Block::Kind::Metadata;
                     }));
        if (blocks.isEmpty())
            return {};
        stretch.start = blocks.first().range.start;

        QList<Section> cuts = cutSections(m_manuscript, stretch, storySectionTokens);
        if (!std::ranges::all_of(std::as_const(cuts), [this](const Section &each) {
                return m_readings.contains(keyOf(each.range));
            }))
            cuts = cutAround(findReadSections(stretch, blocks), stretch);

        StorySections sections;
        for (const Section &each : std::as_const(cuts)) {
            const QByteArray key = keyOf(each.range);
            const bool isRead = m_readings.contains(key);
            if (each.words > 0)
                sections.append(
                    {each, chapter, key,
                     standingIn(each.range, m_readings.value(isRead ? key : forerunnerOf(each.range))),
                     isRead});
        }
        return sections;
    }

private:
    /// Of the words that a model is shown, so that a private comment or a new wrap costs no reading.
    [[nodiscard]] QByteArray keyOf(Range range) const
    {
        return fingerprint({m_manuscript.sendable(range).simplified()});
    }

    [[nodiscard]] QList<Range> findReadSections(Range stretch, const QList<Block> &blocks) const
    {
        const QList<qint64> hashes =
            m_readings.isEmpty() ? QList<qint64>() : hashParagraphs(m_manuscript, stretch);
        QList<Range> found;
        for (qsizetype i = 0; i < hashes.size(); ++i) {
            for (const QByteArray &key : m_byOpening.value(hashes[i])) {
                const QList<qint64> &own = m_readings.constFind(key)->paragraphs;
                const qsizetype last = i + own.size() - 1;
                if (last >= hashes.size() || !std::equal(own.begin(), own.end(), hashes.begin() + i))
                    continue;
                if (const Range range =
                        trimRange(m_manuscript.text(), blocks[i].range.united(blocks[last].range));
                    keyOf(range) == key) {
                    found.append(range);
                    i = last;
                    break;
                }
            }
        }
        return found;
    }

    /// A few new paragraphs join the section before them, or a chapter that grows by the day would crumble.
    [[nodiscard]] QList<Section> cutAround(const QList<Range> &kept, Range stretch) const
    {
        constexpr qint64 scrap = storySectionTokens / 8;
        QList<Section> sections;
        qsizetype done = stretch.start;
        for (qsizetype i = 0; i < kept.size(); ++i) {
            const Section after = measureSection(
                m_manuscript, {kept[i].end, i + 1 < kept.size() ? kept[i + 1].start : stretch.end});
            if (after.words > 0 && after.tokens < scrap)
                continue;
            sections += cutSections(m_manuscript, {std::exchange(done, kept[i].end), kept[i].start},
                                    storySectionTokens);
            sections.append(measureSection(m_manuscript, kept[i]));
        }
        return sections + cutSections(m_manuscript, {done, stretch.end}, storySectionTokens);
    }

    /// The key of the reading that had at least half of these paragraphs, if there is one.
    [[nodiscard]] QByteArray forerunnerOf(Range range) const
    {
        const QList<qint64> hashes =
            m_readings.isEmpty() ? QList<qint64>() : hashParagraphs(m_manuscript, range);
        QHash<QByteArray, qsizetype> votes;
        for (const qint64 hash : hashes) {
            if (const QByteArray key = m_newestWith.value(hash);
                !key.isEmpty() && 2 * ++votes[key] >= hashes.size())
                return key;
        }
        return {};
    }

    [[nodiscard]] SectionReading standingIn(Range range, SectionReading reading) const
    {
        const QStringView text = range.of(m_sendableText);
        std::optional<Anchorer> anchorer; // For words that a comment or a wrap divides.
        for (Fact &fact : reading.facts) {
            std::optional<Range> place = findNearest(text, fact.words, fact.range.start);
            if (!place) {
                if (!anchorer)
                    anchorer.emplace(text.toString());
                if (const Anchor anchor = anchorer->locate({.text = fact.words}); anchor.match < Match::Fuzzy)
                    place = anchor.range;
            }
            fact.range = place.value_or(Range());
            fact.words = fact.range.shifted(range.start).of(m_manuscript.text()).toString();
        }
        reading.facts.removeIf([](const Fact &fact) { return fact.range.isEmpty(); });
        return reading;
    }

    const Manuscript &m_manuscript;
    QString m_sendableText;
    QHash<QByteArray, SectionReading> m_readings;
    QHash<qint64, QList<QByteArray>> m_byOpening; ///< The newest first.
    QHash<qint64, QByteArray> m_newestWith;
};

} // namespace

StorySections findStorySections(const Analysis &analysis, const ResultCache::Entries &stored)
{
    const StoryCutter cutter(analysis.manuscript(), stored);
    StorySections sections;
    const auto addOutside = [&](Range stretch) {
        constexpr qsizetype titlePage = 100;
        if (analysis.chapters().size() == 0
            || measureSection(analysis.manuscript(), stretch).words > titlePage)
            sections += cutter.cut(stretch, -1);
    };
    qsizetype done = 0;
    for (const qsizetype chapter : analysis.chapters().all()) {
        const Range range = analysis.chapters()[chapter].range;
        addOutside({std::exchange(done, range.end), range.start});
        sections += cutter.cut(range, chapter);
    }
    addOutside({done, analysis.text().size()});
    return sections;
}

QList<qint64> hashParagraphs(const Manuscript &manuscript, Range range)
{
    QList<qint64> hashes;
    for (const Block &block : manuscript.sendableBlocksIn(range)) {
        const QByteArray words = manuscript.sendable(block.range).simplified().toUtf8();
        hashes.append(
            qFromBigEndian<quint32>(QCryptographicHash::hash(words, QCryptographicHash::Sha256).constData()));
    }
    return hashes;
}

} // namespace stet
