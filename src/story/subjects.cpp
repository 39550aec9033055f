#include "story/subjects.h"

#include "text/search.h"

#include <map>

namespace stet {
namespace {

/// Which names stand for one subject.
class NameRegister {
public:
    NameRegister(const Analysis &analysis, const StorySections &sections, const StoryEdits &edits)
    {
        for (const CastMember &member : analysis.cast()) {
            entryOf(member.name).weight += member.count;
            for (const QString &form : member.forms)
                setOwner(form, member.name);
        }
        for (const QString &name : analysis.castEdits().givenNames())
            entryOf(name).isFixed = true;
        for (const auto &[name, owner] : edits.owners().asKeyValueRange()) {
            setOwner(name, owner);
            entryOf(owner).isFixed = true;
            entryOf(owner).spelling = owner;
        }
        for (const QString &name : edits.notes().keys())
            entryOf(name);
        for (const Fact &fact : edits.corrections())
            entryOf(fact.subject);
        weighClaims(sections);
    }

    /// The key of the name that the subject goes by.
    [[nodiscard]] QString rootOf(const QString &name) const
    {
        constexpr int longestChain = 50; // A damaged record could hold a loop.
        QString key = nameKey(name);
        for (int i = 0; i < longestChain && m_owners.contains(key); ++i)
            key = m_owners.value(key);
        return key;
    }

    /// By rootOf(), with nothing but their names.
    [[nodiscard]] QHash<QString, Subject> subjects() const
    {
        QHash<QString, Subject> all;
        for (const auto &[key, entry] : m_entries) {
            const QString root = rootOf(entry.spelling);
            Subject &subject = all[root];
            if (key == root)
                subject.name = entry.spelling;
            else if (entry.weight > 0 || m_owners.contains(key))
                subject.otherNames.append(entry.spelling);
        }
        all.removeIf([](const auto &each) { return each.value().name.isEmpty(); });
        return all;
    }

    [[nodiscard]] qsizetype weightOf(const QString &root) const { return m_entries.at(root).weight; }

private:
    struct Entry {
        QString spelling;
        qsizetype weight = 0;
        bool isFixed = false;     ///< By the writer.
        QSet<qsizetype> sections; ///< In which a model listed it as a subject of its own.
    };

    Entry &entryOf(const QString &name)
    {
        return m_entries.try_emplace(nameKey(name), Entry{name}).first->second;
    }
    Entry &rootEntryOf(const QString &name)
    {
        entryOf(name);
        return m_entries.at(rootOf(name));
    }

    void setOwner(const QString &name, const QString &owner)
    {
        entryOf(name);
        entryOf(owner);
        m_owners.remove(nameKey(name));
        if (nameKey(name) != nameKey(owner))
            m_owners.insert(nameKey(name), nameKey(owner));
    }

    /// A model's word that two names are one counts if it nearly always says so of that name.
    void weighClaims(const StorySections &sections)
    {
        std::map<QString, QMap<QString, qsizetype>> claims;
        for (qsizetype i = 0; i < sections.size(); ++i) {
            for (const SectionReading::Naming &naming : sections[i].reading.namings) {
                Entry &entry = rootEntryOf(naming.name);
                ++entry.weight;
                entry.sections.insert(i);
                for (const QString &other : naming.otherNames)
                    ++claims[other][entry.spelling];
            }
            for (const Fact &fact : sections[i].reading.facts)
                ++rootEntryOf(fact.subject).weight;
        }
        for (const auto &[other, votes] : claims) {
            const auto best = std::max_element(votes.cbegin(), votes.cend());
            if (4 * best.value() >= 3 * std::accumulate(votes.cbegin(), votes.cend(), qsizetype(0)))
                join(rootEntryOf(other), rootEntryOf(best.key()), best.value());
        }
    }

    void join(Entry &other, Entry &named, qsizetype votes)
    {
        const qsizetype toldApart = (other.sections & named.sections).size();
        if (&other == &named || (other.isFixed && named.isFixed) || toldApart >= votes)
            return;
        const bool otherLeads =
            std::pair(other.isFixed, other.weight) > std::pair(named.isFixed, named.weight);
        Entry &kept = otherLeads ? other : named;
        const Entry &joined = otherLeads ? named : other;
        kept.weight += joined.weight;
        kept.sections += joined.sections;
        setOwner(joined.spelling, kept.spelling);
    }

    std::map<QString, Entry> m_entries;
    QHash<QString, QString> m_owners;
};

/// The writer's version takes the place of whatever a reading says of the same matter at the same words.
void applyCorrection(Subject &subject, Fact correction, const Manuscript &manuscript)
{
    correction.range =
        findNearest(manuscript.text(), correction.words, correction.range.start).value_or(Range());
    if (manuscript.sendable(correction.range).trimmed().isEmpty())
        correction.range = {}; // Its words have been commented out.
    subject.facts.removeIf([&](const Fact &fact) {
        return !fact.isByWriter && fact.aspect == correction.aspect
               && (fact.range.overlaps(correction.range)
                   || similarity(contentWords(fact.words), contentWords(correction.words)) > 0.7);
    });
    if (!correction.statement.isEmpty())
        subject.facts.append(correction);
    ++subject.corrections;
}

void completeSubject(Subject &subject)
{
    subject.chapters.removeAll(-1);
    std::ranges::sort(subject.chapters);
    subject.chapters.erase(std::unique(subject.chapters.begin(), subject.chapters.end()),
                           subject.chapters.end());
    std::ranges::stable_sort(subject.facts, {}, [](const Fact &fact) { return fact.range.start; });

    ContentWords ofNames;
    for (const QString &name : QStringList(subject.name) + subject.otherNames)
        ofNames += subject.nameWords.emplace_back(contentWords(name));
    for (const Fact &fact : std::as_const(subject.facts))
        subject.factWords.append(contentWords(fact.statement) - ofNames);
}

} // namespace

QString Subject::heading() const
{
    const QStringList others = otherNames.mid(0, 4);
    return name + (others.isEmpty() ? QString() : " (also " + others.join(", ") + u')');
}

bool Subject::isCalled(const QString &anyName) const
{
    return std::ranges::count(QStringList(name) + otherNames, nameKey(anyName), nameKey) > 0;
}

QString nameKey(const QString &name)
{
    const QString key = name.toCaseFolded().replace(u'.', u' ').replace(u'’', u'\'').simplified();
    return key.startsWith(u"the ") ? key.sliced(4) : key;
}

QList<Subject> findSubjects(const Analysis &analysis, const StorySections &sections, const StoryEdits &edits)
{
    const NameRegister names(analysis, sections, edits);
    QHash<QString, Subject> byRoot = names.subjects();
    QHash<QString, std::array<int, 4>> kindVotes;

    for (const CastMember &member : analysis.cast()) {
        const QString root = names.rootOf(member.name);
        byRoot[root].chapters += member.chapters.keys();
        ++kindVotes[root][size_t(SubjectKind::Person)];
    }
    for (const StorySection &section : sections) {
        for (const SectionReading::Naming &naming : section.reading.namings) {
            const QString root = names.rootOf(naming.name);
            byRoot[root].chapters.append(section.chapter);
            kindVotes[root][size_t(naming.kind)] += 2;
        }
        for (const Fact &fact : section.reading.facts) {
            Subject &subject = byRoot[names.rootOf(fact.subject)];
            subject.chapters.append(section.chapter);
            subject.facts.emplace_back(fact).range = fact.range.shifted(section.range.start);
        }
    }
    for (const Fact &correction : edits.corrections())
        applyCorrection(byRoot[names.rootOf(correction.subject)], correction, analysis.manuscript());
    for (const auto &[name, note] : edits.notes().asKeyValueRange()) {
        QString &all = byRoot[names.rootOf(name)].note;
        all += all.isEmpty() ? note : u'\n' + note;
    }

    std::map<std::tuple<SubjectKind, qsizetype, QString>, Subject> ranked;
    for (auto [root, subject] : byRoot.asKeyValueRange()) {
        if (subject.name.isEmpty() || root.isEmpty())
            continue;
        const std::array<int, 4> votes = kindVotes.value(root);
        subject.kind = kindVotes.contains(root) ? SubjectKind(std::ranges::max_element(votes) - votes.begin())
                                                : SubjectKind::Thing;
        completeSubject(subject);
        ranked.emplace(std::tuple(subject.kind, -names.weightOf(root), root), subject);
    }
    QList<Subject> subjects;
    for (const auto &entry : ranked)
        subjects.append(entry.second);
    return subjects;
}

} // namespace stet
