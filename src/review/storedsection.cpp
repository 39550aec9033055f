#include "review/storedsection.h"

#include "base/resource.h"
#include "manuscript/notecodec.h"
#include "text/characters.h"

namespace stet {

namespace {

constexpr qsizetype edgeLength = 24;

QString edgesOf(QStringView section)
{
    return section.left(edgeLength).toString().append(section.right(edgeLength));
}

bool endsLine(QStringView text, qsizetype position)
{
    return trimRange(text, {position, linesAround(text, {position, position}).end}).isEmpty();
}

} // namespace

QByteArray StoredSection::pack() const
{
    Json byAdvisor = Json::object();
    for (const auto &[advisor, own] : notes.asKeyValueRange())
        byAdvisor[advisor.toStdString()] = {
            {"notes", own}, {"used", allowanceUsed.value(advisor)}, {"brief", briefs.value(advisor)}};
    return toBytes({{"length", length},
                    {"edges", edges},
                    {"cut", wasCut},
                    {"advisors", byAdvisor},
                    {"threads", threads}});
}

std::optional<StoredSection> StoredSection::unpack(const QByteArray &key, const QByteArray &bytes)
{
    try {
        const Json json = Json::parse(bytes);
        StoredSection section{.key = key,
                              .length = json.at("length").get<qsizetype>(),
                              .edges = json.at("edges").get<QString>(),
                              .wasCut = json.at("cut").get<bool>(),
                              .threads = json.at("threads").get<QList<Thread>>()};
        for (const auto &entry : json.at("advisors").items()) {
            const QByteArray advisor = QByteArray::fromStdString(entry.key());
            section.notes.insert(advisor, entry.value().at("notes").get<QList<Note>>());
            section.allowanceUsed.insert(advisor, entry.value().at("used").get<qsizetype>());
            section.briefs.insert(advisor, entry.value().value("brief", Brief().key()));
        }
        return section.length > 0 ? std::optional(section) : std::nullopt;
    } catch (const std::exception &) {
        return {}; // The section is read again.
    }
}

bool StoredSection::predates(const QString &briefKey, const Advisor &advisor) const
{
    const QByteArray own = advisorKey(advisor);
    return notes.contains(own) && briefs.value(own) != briefKey;
}

qsizetype allowanceOf(const Advisor &advisor, Depth depth, qsizetype words)
{
    const qsizetype light = std::min<qsizetype>(2 + words / 300, 5);
    const std::array byDepth{light, std::max(light, (words + 125) / 250), std::max(2 * light, words / 100)};
    return advisor.reportsEverything ? everyNote : byDepth[size_t(depth)];
}

qsizetype PlannedSection::notesWanted(const ReviewPlan &plan, const Advisor &advisor) const
{
    const QByteArray key = advisorKey(advisor);
    const qsizetype allowance = allowanceOf(advisor, plan.depth, words);
    if (!stored.notes.contains(key))
        return allowance;
    const qsizetype used = stored.allowanceUsed.value(key);
    if (used == 0)
        return 0;
    return plan.wantsMore || allowance == everyNote ? allowance : std::max<qsizetype>(0, allowance - used);
}

Advisors PlannedSection::lacking(const ReviewPlan &plan, Advisors panel) const
{
    panel.removeIf([&](const Advisor &advisor) { return notesWanted(plan, advisor) == 0; });
    return panel;
}

QString reviewCacheKind(const ModelChoice &model, Comments comments)
{
    // The number is that of pack()'s format. Earlier versions had a kind for each brief, and this is the
    // empty one's.
    return "review/2/" + (comments == Comments::Shared ? QString("shared/") : QString())
           + QString::fromLatin1(
               fingerprint({providerNames[model.provider], model.model, Brief().toJson(),
                            resourceText("prompts/instructions.md"), resourceText("prompts/review.md")}));
}

QByteArray advisorKey(const Advisor &advisor)
{
    return fingerprint({advisor.id, advisor.instructions});
}

SectionPlanner::SectionPlanner(const ResultCache::Entries &entries)
{
    for (const auto &[key, bytes] : entries) {
        if (const auto section = StoredSection::unpack(key, bytes)) {
            m_byKey.insert(key, *section);
            if (section->wasCut)
                m_cutByOpening[section->edges.left(std::min(edgeLength, section->length))].append(key);
        }
    }
}

QList<PlannedSection> SectionPlanner::plan(const Manuscript &manuscript, Range scope, qint64 budget) const
{
    QList<Section> sections;
    qsizetype done = scope.start;
    for (const Range kept : findEarlierCuts(manuscript, scope)) {
        sections += cutSections(manuscript, {std::exchange(done, kept.end), kept.start}, budget);
        sections.append(measureSection(manuscript, kept));
    }
    sections += cutSections(manuscript, {done, scope.end}, budget);

    QList<PlannedSection> planned;
    QHash<QByteArray, int> copies;
    for (const Section &section : std::as_const(sections)) {
        const QStringView text = section.range.of(manuscript.text());
        const QByteArray hash = fingerprint({text});
        const QByteArray key = hash + '/' + QByteArray::number(copies[hash]++);
        planned.append({section, m_byKey.value(key, {key, text.size(), edgesOf(text)})});
        planned.last().stored.wasCut |= sections.size() > 1;
    }
    return planned;
}

QList<Range> SectionPlanner::findEarlierCuts(const Manuscript &manuscript, Range scope) const
{
    const QStringView text = manuscript.text();
    if (const Range whole = trimRange(text, scope); m_byKey.contains(fingerprint({whole.of(text)}) + "/0"))
        return {whole};

    QList<Range> found;
    for (const Block &block : manuscript.blocksIn(scope)) {
        const Range paragraph = trimRange(text, block.range);
        if (!found.isEmpty() && paragraph.start < found.last().end)
            continue;
        QList<QByteArray> keys = m_cutByOpening.value(text.mid(paragraph.start, edgeLength).toString());
        if (paragraph.length() < edgeLength)
            keys += m_cutByOpening.value(paragraph.of(text).toString());
        for (const QByteArray &key : std::as_const(keys)) {
            const StoredSection &stored = *m_byKey.constFind(key);
            const Range range{paragraph.start, paragraph.start + stored.length};
            if (scope.contains(range) && edgesOf(range.of(text)) == stored.edges && endsLine(text, range.end)
                && key.startsWith(fingerprint({range.of(text)}))) {
                found.append(range);
                break;
            }
        }
    }
    return found;
}

} // namespace stet
