#include "planting.h"

#include "text/edit.h"
#include "text/sentences.h"
#include "text/words.h"

#include <QRandomGenerator>

namespace stet::test {
namespace {

QString aspectOfSentence(const QString &sentence)
{
    static const QList<std::pair<QString, QRegularExpression>> cues = [] {
        QList<std::pair<QString, QRegularExpression>> all;
        for (const char *line :
             {"eyes eyes", "hair hair", "build tall|stout|thin|figure", "age years old|aged", "origin born",
              "death died|dead|killed", "siblings sister|brother", "parents father|mother",
              "children son|daughter", "marriage married|wife|husband", "money pounds|fortune|rubles",
              "health ill|wounded|fever", "home house|estate|lived",
              "date Monday|Tuesday|Saturday|November|August", "knowledge knew|knows", "habit always|never",
              "ability could not", "location arrived|went to|returned"}) {
            const QString cue = QString::fromLatin1(line);
            all.append({cue.section(u' ', 0, 0), QRegularExpression("\\b(" + cue.section(u' ', 1) + ")\\b")});
        }
        return all;
    }();
    const auto found =
        std::ranges::find_if(cues, [&](const auto &cue) { return sentence.contains(cue.second); });
    return found == cues.end() ? QString("other") : found->first;
}

} // namespace

PlantedBook::PlantedBook(const QString &original, Syntax syntax, const QStringList &list, quint32 seed)
{
    const Analysis analysis(original, syntax);
    const Cast &cast = analysis.cast();
    QStringList forms;
    for (const CastMember &member : cast)
        std::ranges::transform(member.forms, std::back_inserter(forms),
                               [](const QString &form) { return QRegularExpression::escape(form); });
    std::ranges::stable_sort(forms, std::greater(), [](const QString &form) { return form.size(); });
    anyName.setPattern("\\b(" + forms.join(u'|') + ")\\b");

    QList<Block> prose = analysis.manuscript().blocks();
    prose.removeIf([&](const Block &block) {
        return block.kind != Block::Kind::Prose
               || chapterAt(analysis.chapters().entries(), block.range.start) < 0;
    });
    QRandomGenerator random(seed);
    QMap<qsizetype, QString> added;
    for (const QString &line : list) {
        const CastMember &member = cast[random.bounded(std::min<qsizetype>(10, cast.size()))];
        const auto put = [&](int field, qsizetype fifth, const QString &before) {
            const QString name = member.forms[random.bounded(member.forms.size())];
            const QStringList fields = QString(line).replace(u'@', name).split(u'|');
            added[prose[(fifth * prose.size() + random.bounded(prose.size())) / 5].range.end] +=
                "\n\n" + (before + u' ' + fields[field + 1]).trimmed();
            return ScriptedFact{name, fields[field], fields[field + 1], fields[field + 2]};
        };
        const QString explanation = line.section(u'|', 6);
        plants.append({put(0, 0, {}), put(3, 4, explanation), explanation});
    }
    Edits edits;
    for (const auto &[position, sentences] : added.asKeyValueRange())
        edits.append({{position, position}, sentences});
    text = applyEdits(original, edits);
}

const Plant *PlantedBook::plantOf(const QString &first, const QString &second) const
{
    const auto found = std::ranges::find_if(plants, [&](const Plant &plant) {
        return plant.first.quote == first && plant.second.quote == second;
    });
    return found == plants.end() ? nullptr : &*found;
}

Answer PlantedBook::answer(const Chat &chat) const
{
    if (!fencedIn(chat, "facts").isNull()) {
        QList<std::pair<QString, QString>> conflicts;
        for (const Plant &plant : plants)
            conflicts.append({plant.first.statement, plant.second.statement});
        return suspectsOn(chat, conflicts);
    }
    const QString section = fencedIn(chat, "section");
    if (section.isNull()) {
        return rulingsOn(chat, [this](const AskedPair &pair) {
            const Plant *plant = plantOf(pair.first, pair.second);
            return plant && (plant->explanation.isEmpty() || !pair.text.contains(plant->explanation));
        });
    }

    StoryReader reader;
    for (const Plant &plant : plants)
        reader.facts << plant.first << plant.second;
    QList<ScriptedFact> own;
    for (const QString &paragraph : section.split(u'\n')) {
        for (const Range range : findSentences(paragraph)) {
            const QString sentence = range.of(paragraph).toString();
            const QString name = anyName.match(sentence).captured();
            const auto isPlanted = [&](const ScriptedFact &fact) { return sentence.contains(fact.quote); };
            if (!name.isEmpty() && sentence.size() < 240
                && std::ranges::none_of(std::as_const(reader.facts), isPlanted))
                own.append({name, aspectOfSentence(sentence), sentence});
        }
    }
    // Those that settle something come first, since they are the plants' rivals.
    std::ranges::stable_partition(own, [](const ScriptedFact &fact) { return fact.aspect != u"other"; });
    reader.facts += own.mid(0, countWords(section) / 130);
    return reader(chat);
}

} // namespace stet::test
