#include "review/continuity/pairs.h"

#include <set>

namespace stet {
namespace {

struct Suspect {
    const Subject *subject = nullptr;
    const Fact *fact = nullptr;
    ContentWords words;
};

/// As "swim" and "swimmer" do, which have different stems.
bool shareARoot(const ContentWords &some, const ContentWords &others)
{
    constexpr qsizetype shortest = 4;
    return std::ranges::any_of(some, [&](const QString &word) {
        return std::ranges::any_of(others, [&](const QString &other) {
            return word == other
                   || (std::min(word.size(), other.size()) >= shortest
                       && (word.startsWith(other) || other.startsWith(word)));
        });
    });
}

/// Takes facts in the order of the text, and finds partners for each among those before it.
class Pairing {
public:
    enum class Among { OneSubject, Several };

    Pairing(Among among, QList<FactPair> &pairs) : m_among(among), m_pairs(pairs) {}

    void add(const Suspect &suspect)
    {
        const Fact &fact = *suspect.fact;
        const QString said = fact.subject + u'\n' + fact.statement.toCaseFolded();
        if (fact.range.isEmpty() || m_said.contains(said))
            return;
        m_said.insert(said);

        for (const qsizetype partner : partnersOf(suspect))
            m_pairs.append({suspect.subject, m_earlier[partner].fact, &fact});
        for (const QString &key : keysOf(suspect))
            m_byKey[key].append(m_earlier.size());
        m_earlier.append(suspect);
    }

private:
    static QString aspectKey(Aspect aspect) { return u'#' + aspectNames[aspect]; }
    static QStringList keysOf(const Suspect &suspect)
    {
        return suspect.words.values() << aspectKey(suspect.fact->aspect);
    }

    /// 0 for two that have nothing to do with each other.
    [[nodiscard]] double suspicionOf(const Suspect &earlier, const Suspect &later) const
    {
        constexpr double alike =
            0.3; // Enough by itself, since a model may file one matter under two aspects.
        const Aspect aspect = later.fact->aspect;
        const double shared = similarity(earlier.words, later.words);
        if (earlier.fact->range.overlaps(later.fact->range))
            return 0;
        if (m_among == Among::OneSubject && areKindred(earlier.fact->aspect, aspect)) {
            const bool isSame = earlier.fact->aspect == aspect;
            if ((isSame && isOneMatter(aspect)) || shareARoot(earlier.words, later.words))
                return (isSame ? 1 : alike) + shared;
            // While little is known of someone, it is cheap to compare what has no word in common.
            constexpr qsizetype few = 2;
            return isSame && m_byKey.value(aspectKey(aspect)).size() <= few ? alike / 2 : 0;
        }
        return shared >= alike ? shared : 0;
    }

    [[nodiscard]] QList<qsizetype> partnersOf(const Suspect &suspect) const
    {
        constexpr qsizetype reach = 16;
        std::set<std::pair<double, qsizetype>> ranked;
        for (const QString &key : keysOf(suspect)) {
            const QList<qsizetype> all = m_byKey.value(key);
            for (const qsizetype index : all.size() > 2 * reach ? all.first(reach) + all.last(reach) : all) {
                if (const double suspicion = suspicionOf(m_earlier[index], suspect); suspicion > 0)
                    ranked.emplace(-suspicion, index);
            }
        }
        QList<qsizetype> partners;
        if (!ranked.empty())
            partners.append(ranked.begin()->second);

        // Whatever is next told of the dead.
        const QList<qsizetype> deaths = m_byKey.value(aspectKey(Aspect::Death));
        if (m_among == Among::OneSubject && !deaths.isEmpty() && m_earlier.size() - deaths.last() <= 3
            && !partners.contains(deaths.last())
            && !m_earlier[deaths.last()].fact->range.overlaps(suspect.fact->range))
            partners.append(deaths.last());
        return partners;
    }

    Among m_among;
    QList<FactPair> &m_pairs;
    QList<Suspect> m_earlier;
    QHash<QString, QList<qsizetype>> m_byKey;
    QSet<QString> m_said;
};

} // namespace

bool areKindred(Aspect a, Aspect b)
{
    using enum Aspect;
    static const QList<QList<Aspect>> families{{Eyes, Hair, Build, Marks, Health, Ability, Size, Colour},
                                               {Parents, Siblings, Children, Marriage},
                                               {Age, Date, Duration},
                                               {Possession, Colour, Material, Size},
                                               {Origin, Home, Location, Layout},
                                               {Ability, Habit, Knowledge, Occupation}};
    return (a == b && a != Other) || std::ranges::any_of(families, [=](const QList<Aspect> &family) {
               return family.contains(a) && family.contains(b);
           });
}

QList<FactPair> suspectPairs(const Story &story)
{
    QList<FactPair> pairs;
    QList<Suspect> dates;
    for (const Subject &subject : story.subjects) {
        Pairing pairing(Pairing::Among::OneSubject, pairs);
        for (qsizetype i = 0; i < subject.facts.size(); ++i) {
            const Fact &fact = subject.facts[i];
            pairing.add({&subject, &fact, subject.factWords[i]});
            if (fact.aspect == Aspect::Date || fact.aspect == Aspect::Duration)
                dates.append({&subject, &fact, contentWords(fact.statement)});
        }
    }
    std::ranges::stable_sort(dates, {}, [](const Suspect &each) { return each.fact->range.start; });
    Pairing pairing(Pairing::Among::Several, pairs);
    for (const Suspect &date : std::as_const(dates))
        pairing.add(date);
    return pairs;
}

} // namespace stet
