#include "manuscript/scenelist.h"

#include "base/tr.h"
#include "manuscript/divisions.h"

#include <numeric>

namespace stet {
namespace {

QString keyOfLabel(QString label)
{
    if (label.endsWith(u'.'))
        label.chop(1);
    const auto value = readNumber(label);
    return value ? QString::number(*value) : label.toUpper();
}

} // namespace

SceneList::SceneList(const Manuscript &manuscript)
    : m_isScreenplay(manuscript.syntax() == Syntax::Fountain), m_scenes(manuscript.scenes())
{
    for (const OutlineEntry &scene : std::as_const(m_scenes)) {
        if (!scene.label.isEmpty())
            m_byKey[keyOfLabel(scene.label)].append(m_keys.size());
        m_keys.append(keyOfLabel(scene.label));
    }
    for (const OutlineEntry &entry : manuscript.outline()) {
        Part part{entry.heading.section(u':', 0, 0).trimmed()};
        auto scene = std::ranges::partition_point(std::as_const(m_scenes), [&](const OutlineEntry &each) {
            return each.range.start <= entry.range.start;
        });
        for (; scene != m_scenes.cend() && entry.range.contains(scene->range); ++scene)
            part.scenes.append(scene - m_scenes.cbegin());
        const bool isTitle = part.scenes.size() == size() && entry.label.isEmpty();
        if (!part.scenes.isEmpty() && !isTitle)
            m_parts.append(part);
    }
}

SceneIndexes SceneList::all() const
{
    SceneIndexes indexes(size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

SceneIndexes SceneList::find(const QString &number, const SceneIndexes &among) const
{
    const auto at = [](int place, qsizetype count) {
        return place >= 1 && place <= count ? SceneIndexes{place - 1} : SceneIndexes();
    };
    if (number.startsWith(u'[') && number.endsWith(u']'))
        return at(number.sliced(1).chopped(1).toInt(), size());

    const QString key = keyOfLabel(number);
    const int place = readNumber(key).value_or(0);
    if (among.isEmpty())
        return m_byKey.value(key, at(place, size()));
    SceneIndexes found = among;
    found.removeIf(
        [&](qsizetype scene) { return m_keys[scene] != key && !m_keys[scene].endsWith(u'.' + key); });
    return found.isEmpty() && !at(place, among.size()).isEmpty() ? SceneIndexes{among[place - 1]} : found;
}

bool SceneList::prints(const QString &number) const
{
    return m_byKey.contains(keyOfLabel(number));
}

QString SceneList::qualifierOf(qsizetype scene) const
{
    const auto tellsApart = [&](const Part &part) {
        const auto isNamesake = [&](const Part &other) {
            return other.name.compare(part.name, Qt::CaseInsensitive) == 0;
        };
        return std::ranges::binary_search(part.scenes, scene) && !m_keys[scene].isEmpty()
               && find(m_keys[scene], part.scenes).size() == 1
               && std::ranges::count_if(m_parts, isNamesake) == 1;
    };
    const auto part = std::ranges::find_if(m_parts, tellsApart);
    return part == m_parts.end() ? QString() : part->name;
}

QString SceneList::numberOf(qsizetype scene) const
{
    const QString &key = m_keys[scene];
    QString place = QString::number(scene + 1);
    const bool isUnique = m_byKey.value(key).size() == 1;
    if (isUnique && readNumber(key))
        return key;
    if (const QString part = isUnique ? QString() : qualifierOf(scene); !part.isEmpty())
        return QString("%1 (%2)").arg(key, part);
    if (!m_byKey.contains(place))
        return place;
    return isUnique ? m_scenes[scene].label : QString(u'[' + place + u']');
}

QString SceneList::nameOf(qsizetype scene) const
{
    return (m_isScreenplay ? Tr::tr("Scene %1") : Tr::tr("Chapter %1")).arg(numberOf(scene));
}

QString SceneList::titleOf(qsizetype scene) const
{
    constexpr qsizetype longestHeading = 120;
    const OutlineEntry &entry = m_scenes[scene];
    QString heading = entry.heading.left(longestHeading);
    QString name = nameOf(scene);
    if (m_isScreenplay && !entry.label.isEmpty()
        && keyOfLabel(numberOf(scene).section(u' ', 0, 0)) != m_keys[scene])
        name += " (" + entry.label + u')';
    const auto division = m_isScreenplay ? std::nullopt : readDivision(heading);
    if (division && numberOf(scene).section(u' ', 0, 0) == m_keys[scene]) // The name has its number.
        heading = division->title;
    return heading.isEmpty() ? name : Tr::tr("%1: %2").arg(name, heading);
}

QString SceneList::count(qsizetype scenes) const
{
    return m_isScreenplay ? Tr::tr("%Ln scene(s)", nullptr, int(scenes))
                          : Tr::tr("%Ln chapter(s)", nullptr, int(scenes));
}

} // namespace stet
