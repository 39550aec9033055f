#include "review/continuity/factsheets.h"

#include "base/resource.h"
#include "llm/json/jsonvalues.h"
#include "llm/json/schemas.h"
#include "llm/modeltext.h"

#include <QMap>

namespace stet {
namespace {

constexpr qint64 screeningReplyTokens = 600;
constexpr qsizetype mostSuspects = 24;

qint64 sheetRoomOf(const ModelInfo &model)
{
    constexpr qint64 longestSheet = 6000; // A model overlooks more in a longer list.
    static const qint64 instructions = estimateTokens(resourceText("prompts/screening.md")) + 100;
    return std::min(longestSheet, model.contextTokens - instructions - screeningReplyTokens);
}

QString idOfFact(const Fact &fact)
{
    return QString::fromLatin1(fingerprint({fact.subject, fact.statement.toCaseFolded()}));
}

qint64 tokensOfLine(const QString &text)
{
    return estimateTokens(text) + 4;
}

/// A subject's facts, each statement once.
struct SubjectRecord {
    const Subject *subject = nullptr;
    QHash<QString, const Fact *> byId;
    QMap<Aspect, QList<const Fact *>> byAspect;
};

/// Chooses what to set beside one section's facts about a subject.
struct ListDraft {
    const SubjectRecord *record = nullptr;
    QList<const Fact *> own;
    QByteArray key;
    QList<const Fact *> others;
    QMap<Aspect, qsizetype> offered;
    qint64 tokens = 0;

    /// 2 for an aspect that the section has, or a death; 1 for a kindred one; otherwise 0.
    [[nodiscard]] int bearingOf(Aspect aspect) const
    {
        int bearing = aspect == Aspect::Death ? 2 : 0;
        for (const Fact *fact : own) {
            if (fact->aspect == aspect && aspect != Aspect::Other)
                return 2;
            bearing =
                std::max(bearing, int(areKindred(fact->aspect, aspect) || fact->aspect == Aspect::Death));
        }
        return bearing;
    }

    /// From either end of the book in turn, since what lies far apart is what a writer forgets.
    [[nodiscard]] const Fact *nextOf(Aspect aspect)
    {
        const QList<const Fact *> &all = *record->byAspect.constFind(aspect);
        for (qsizetype &count = offered[aspect]; count < all.size();) {
            const Fact *fact = all[count % 2 == 0 ? count / 2 : all.size() - 1 - count / 2];
            ++count;
            if (!own.contains(fact))
                return fact;
        }
        return nullptr;
    }
};

class SheetMaker {
public:
    explicit SheetMaker(const ModelInfo &model) : m_room(sheetRoomOf(model)) {}

    /// A section gets about two sheets at most, however long the book.
    [[nodiscard]] QList<FactSheet> make(Range section, QList<ListDraft> drafts)
    {
        m_left = 2 * m_room;
        for (ListDraft &draft : drafts) {
            draft.tokens = tokensOfLine(draft.record->subject->heading());
            for (const Fact *fact : std::as_const(draft.own))
                draft.tokens += tokensOfLine(lineOf(*fact));
            m_left -= draft.tokens;
        }
        for (const int leastBearing : {1, 0}) {
            while (addRound(drafts, leastBearing)) {
            }
        }

        QList<FactSheet> sheets;
        qint64 room = 0;
        for (const ListDraft &draft : std::as_const(drafts)) {
            if (draft.others.isEmpty())
                continue;
            if (draft.tokens > room) {
                sheets.append({section});
                room = m_room;
            }
            room -= draft.tokens;
            sheets.last().lists.append(listOf(draft));
        }
        return sheets;
    }

private:
    /// Each aspect gives a few in turn, so that a rare one is shown whole. False once nothing more is added.
    bool addRound(QList<ListDraft> &drafts, int leastBearing)
    {
        bool hasAdded = false;
        for (ListDraft &draft : drafts) {
            for (const Aspect aspect : draft.record->byAspect.keys()) {
                const int bearing = draft.bearingOf(aspect);
                for (int turns = bearing < leastBearing ? 0 : bearing == 2 ? 3 : 1; turns > 0; --turns)
                    hasAdded |= add(draft, draft.nextOf(aspect));
            }
        }
        return hasAdded;
    }

    bool add(ListDraft &draft, const Fact *fact)
    {
        const qint64 size = fact ? tokensOfLine(lineOf(*fact)) : 0;
        if (!fact || size > m_left || draft.tokens + size > m_room)
            return false;
        draft.others.append(fact);
        draft.tokens += size;
        m_left -= size;
        return true;
    }

    [[nodiscard]] static QString lineOf(const Fact &fact)
    {
        return fact.since.isEmpty() ? fact.statement : fact.statement + " (" + fact.since + u')';
    }

    [[nodiscard]] static FactList listOf(const ListDraft &draft)
    {
        QList<const Fact *> all = draft.own + draft.others;
        std::ranges::sort(all); // They point into one list, which is in the order of the text.
        FactList list{draft.key, draft.record->subject->heading()};
        for (const Fact *fact : std::as_const(all))
            list.lines.append({idOfFact(*fact), lineOf(*fact), draft.own.contains(fact)});
        return list;
    }

    qint64 m_room;
    qint64 m_left = 0;
};

/// With the names that the writer has given the subject, since those bring other facts to it.
QByteArray keyOfDraft(const ListDraft &draft, const StoryEdits &edits)
{
    QStringList parts;
    for (const Fact *fact : draft.own)
        parts.append(idOfFact(*fact));
    for (const QString &name : edits.owners().keys()) {
        if (draft.record->subject->isCalled(name))
            parts.append(name);
    }
    return "sheet/" + fingerprint({parts.join(u'\n')});
}

void addStoredPairs(const QByteArray &stored, const SubjectRecord &record, QList<FactPair> &pairs)
{
    const QStringList ids = QString::fromLatin1(stored).split(u' ', Qt::SkipEmptyParts);
    for (qsizetype i = 0; i + 1 < ids.size(); i += 2) {
        const auto [earlier, later] = std::minmax({record.byId.value(ids[i]), record.byId.value(ids[i + 1])});
        if (earlier && !earlier->range.overlaps(later->range))
            pairs.append({record.subject, earlier, later});
    }
}

} // namespace

Screening planScreening(const Story &story, Range scope, const ModelInfo &model,
                        const QHash<QByteArray, QByteArray> &stored)
{
    std::vector<SubjectRecord> records(size_t(story.subjects.size()));
    QMap<qsizetype, QList<ListDraft>> bySection;
    for (size_t i = 0; i < records.size(); ++i) {
        SubjectRecord &record = records[i];
        record.subject = &story.subjects[qsizetype(i)];
        for (const Fact &fact : record.subject->facts) {
            const QString id = idOfFact(fact);
            const auto section = std::ranges::partition_point(
                story.sections, [&](const Section &each) { return each.range.end <= fact.range.start; });
            if (fact.range.isEmpty() || record.byId.contains(id) || section == story.sections.end())
                continue;
            record.byId.insert(id, &fact);
            record.byAspect[fact.aspect].append(&fact);
            QList<ListDraft> &drafts = bySection[section - story.sections.begin()];
            if (drafts.isEmpty() || drafts.last().record != &record)
                drafts.append({&record});
            drafts.last().own.append(&fact);
        }
    }

    Screening screening;
    SheetMaker maker(model);
    for (auto [index, drafts] : bySection.asKeyValueRange()) {
        for (ListDraft &draft : drafts) {
            draft.key = keyOfDraft(draft, story.edits);
            addStoredPairs(stored.value(draft.key), *draft.record, screening.pairs);
        }
        drafts.removeIf([&](const ListDraft &draft) { return stored.contains(draft.key); });
        if (const Range section = story.sections[index].range; section.overlaps(scope))
            screening.sheets += maker.make(section, drafts);
    }
    return screening;
}

ChatRequest screeningRequest(const FactSheet &sheet, const ModelInfo &model)
{
    // This is for a model to read, so it is never translated.
    QStringList lines;
    qsizetype number = 0;
    qsizetype starred = 0;
    for (const FactList &list : sheet.lists) {
        lines.append((lines.isEmpty() ? QString("About ") : QString("\nAbout ")) + list.subject);
        for (const FactList::Line &line : list.lines) {
            lines.append(QString::number(++number) + (line.isOwn ? QString("* ") : QString(" ")) + line.text);
            starred += line.isOwn;
        }
    }
    const Json schema = loadSchema("screening");
    return {.purpose = "screening",
            .prompt = {.instructions = resourceText("prompts/screening.md"),
                       .task = {{"story", fenced("facts", lines.join(u'\n'))},
                                {"task", "Pick out the pairs that conflict, if any do."}}},
            .format = {.schema = toBytes(schema),
                       .tightSchema = toBytes(bounded(schema, 0, std::min(starred, mostSuspects))),
                       .limits = {.items = 4 * mostSuspects, .characters = 100}},
            .outputTokens =
                std::clamp(model.contextTokens - sheetRoomOf(model) - screeningReplyTokens,
                           std::min(screeningReplyTokens, model.outputTokens), model.outputTokens)};
}

ResultCache::Entries readSuspects(const QJsonObject &reply, const FactSheet &sheet)
{
    ResultCache::Entries entries;
    qsizetype first = 1;
    for (const FactList &list : sheet.lists) {
        // No more pairs than twice its own facts, or an eager model would have everything judged.
        const qsizetype most = 2 * std::ranges::count(list.lines, true, &FactList::Line::isOwn);
        QStringList pairs;
        for (const QJsonValue &written : valuesOf(reply[u"suspects"])) {
            const FactList::Line one = list.lines.value(written[u"starred"].toInt() - first);
            const FactList::Line other = list.lines.value(written[u"other"].toInt() - first);
            if (!one.id.isEmpty() && !other.id.isEmpty() && (one.isOwn || other.isOwn) && pairs.size() < most)
                pairs.append(one.id + u' ' + other.id);
        }
        entries.append({list.key, (pairs.join(u' ') + u' ').toLatin1()});
        first += list.lines.size();
    }
    return entries;
}

} // namespace stet
