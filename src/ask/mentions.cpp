#include "ask/mentions.h"

#include "ask/phrases.h"
#include "base/tr.h"

namespace stet::ask {
namespace {

/// Takes "Book One of Volume Two" as one part.
void narrowParts(QList<ScenePhrase> &phrases)
{
    for (qsizetype i = phrases.size() - 1; i > 0; --i) {
        SceneIndexes both;
        std::ranges::set_intersection(phrases[i - 1].scenes, phrases[i].scenes, std::back_inserter(both));
        if (phrases[i].followsOn && phrases[i].isPart() && phrases[i - 1].isPart() && !both.isEmpty()) {
            phrases[i - 1].scenes = both;
            phrases[i - 1].range.end = phrases.takeAt(i).range.end;
        }
    }
}

class MentionFinder {
public:
    MentionFinder(const SceneList &scenes, const QString &text, qsizetype current)
        : m_scenes(scenes), m_text(text), m_current(current), m_phrases(findScenePhrases(scenes, text))
    {
        narrowParts(m_phrases);
    }

    [[nodiscard]] QList<Mention> find()
    {
        QList<Mention> mentions;
        for (qsizetype i = 0; i < m_phrases.size(); ++i) {
            const ScenePhrase &phrase = m_phrases.at(i);
            if (phrase.isPart())
                continue;
            const qsizetype part = partFor(i);
            m_usedParts.insert(part);
            for (const Pick &pick : phrase.picks) {
                if (pick.by != Pick::By::Current || m_current >= 0)
                    mentions.append(resolve(phrase, pick, m_phrases.value(part).scenes));
            }
        }
        for (qsizetype i = 0; i < m_phrases.size(); ++i) {
            if (const ScenePhrase &part = m_phrases.at(i); part.isPart() && !m_usedParts.contains(i))
                mentions.append({Mention::Kind::Stretch, part.range.of(m_text).toString(), part.scenes});
        }
        return mentions;
    }

private:
    /// The part next to a phrase; else, if its number repeats, any part that the text names. -1 for none.
    [[nodiscard]] qsizetype partFor(qsizetype index) const
    {
        const auto isPart = [this](qsizetype i) {
            return i >= 0 && i < m_phrases.size() && m_phrases[i].isPart();
        };
        const ScenePhrase &phrase = m_phrases[index];
        if (phrase.followsOn && isPart(index - 1) && !m_usedParts.contains(index - 1))
            return index - 1;
        if (isPart(index + 1) && m_phrases[index + 1].followsOn)
            return index + 1;
        if (lookUp(phrase, phrase.picks.first(), {}).size() < 2 || phrase.picks.first().count > 1)
            return -1;
        for (qsizetype distance = 1; distance < m_phrases.size(); ++distance) {
            if (isPart(index - distance) || isPart(index + distance))
                return isPart(index - distance) ? index - distance : index + distance;
        }
        return -1;
    }

    [[nodiscard]] SceneIndexes lookUp(const ScenePhrase &phrase, const Pick &pick,
                                      const SceneIndexes &part) const
    {
        const SceneIndexes among = part.isEmpty() ? m_scenes.all() : part;
        switch (pick.by) {
        case Pick::By::Number:
            return m_scenes.find(pick.number, part);
        case Pick::By::First: // Chapter 1, and not a prologue before it.
            return among.mid(among.indexOf(m_scenes.find("1", part).value(0, among.value(0))), pick.count);
        case Pick::By::Last:
            return among.last(std::min<qsizetype>(pick.count, among.size()));
        case Pick::By::Current:
            return {m_current};
        case Pick::By::Heading:
            break;
        }
        SceneIndexes found;
        std::ranges::set_intersection(phrase.scenes, among, std::back_inserter(found));
        return found;
    }

    [[nodiscard]] Mention resolve(const ScenePhrase &phrase, const Pick &pick, const SceneIndexes &part) const
    {
        Mention mention{.words = (phrase.picks.size() > 1 ? pick.range : phrase.range).of(m_text).toString(),
                        .scenes = lookUp(phrase, pick, part)};
        const SceneIndexes ends =
            pick.lastNumber.isEmpty() ? mention.scenes : m_scenes.find(pick.lastNumber, part);
        if (mention.scenes.isEmpty() || ends.isEmpty())
            return {Mention::Kind::Missing, mention.words};
        if (pick.count > 1) {
            mention.kind = Mention::Kind::Stretch;
        } else if (mention.scenes.size() > 1) {
            mention.kind = Mention::Kind::Ambiguous;
            for (const qsizetype scene : std::as_const(mention.scenes))
                mention.remedies.append(remedyFor(phrase, pick, scene, part.isEmpty()));
        } else if (ends.first() != mention.scenes.first()) {
            const auto [first, last] = std::minmax({mention.scenes.first(), ends.first()});
            mention = {Mention::Kind::Stretch, mention.words, m_scenes.all().sliced(first, last - first + 1)};
        }
        return mention;
    }

    [[nodiscard]] Edit remedyFor(const ScenePhrase &phrase, const Pick &pick, qsizetype scene,
                                 bool mayAddPart) const
    {
        const QString part =
            mayAddPart && pick.by == Pick::By::Number ? m_scenes.qualifierOf(scene) : QString();
        if (!part.isEmpty())
            return {{phrase.range.end, phrase.range.end}, " (" + part + u')'};
        const QString place = QString("[%1]").arg(scene + 1);
        const QString noun = m_scenes.isScreenplay() ? QString("scene ") : QString("chapter ");
        return {pick.range, pick.range == phrase.range ? noun + place : place};
    }

    const SceneList &m_scenes;
    const QString &m_text;
    qsizetype m_current;
    QList<ScenePhrase> m_phrases;
    QSet<qsizetype> m_usedParts;
};

QList<Mention> mentionsInArgument(const SceneList &scenes, const QString &argument)
{
    if (argument.startsWith(u'-'))
        return {};
    // A model may give back a whole title, of which the number is enough.
    const QString name = argument.section(u':', 0, 0);
    for (const QString &text : {"scenes " + name, name + " scene"}) {
        if (QList<Mention> mentions = findMentions(scenes, text); !mentions.isEmpty())
            return mentions;
    }
    SceneIndexes found = scenes.all();
    found.removeIf(
        [&](qsizetype scene) { return !scenes[scene].heading.contains(argument, Qt::CaseInsensitive); });
    if (found.isEmpty())
        return {};
    return {{found.size() > 1 ? Mention::Kind::Ambiguous : Mention::Kind::Scene, argument, found}};
}

} // namespace

QList<Mention> findMentions(const SceneList &scenes, const QString &text, qsizetype current)
{
    return scenes.size() == 0 ? QList<Mention>() : MentionFinder(scenes, text, current).find();
}

Result<SceneIndexes> resolveScenes(const SceneList &scenes, const QString &argument)
{
    constexpr qsizetype mostNamed = 6;
    const QList<Mention> mentions = mentionsInArgument(scenes, argument);
    if (mentions.isEmpty() || std::ranges::count(mentions, Mention::Kind::Missing, &Mention::kind) > 0) {
        return fail(ErrorCode::BadInput, Tr::tr("The manuscript has no “%1”. It has %2, counted from 1.")
                                             .arg(argument, scenes.count(scenes.size())));
    }
    SceneIndexes found;
    for (const Mention &mention : mentions) {
        if (mention.kind == Mention::Kind::Ambiguous) {
            QStringList names;
            for (const qsizetype scene : mention.scenes.mid(0, mostNamed))
                names.append(scenes.nameOf(scene));
            return fail(ErrorCode::BadInput,
                        Tr::tr("“%1” could be any of %2, such as %3. Say which.")
                            .arg(argument, scenes.count(mention.scenes.size()), names.join(", ")));
        }
        found += mention.scenes;
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace stet::ask
