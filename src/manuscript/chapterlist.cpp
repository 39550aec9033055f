#include "manuscript/chapterlist.h"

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

ChapterList::ChapterList(const Manuscript &manuscript)
    : m_isScreenplay(manuscript.syntax() == Syntax::Fountain), m_chapters(manuscript.chapters())
{
    for (const OutlineEntry &chapter : std::as_const(m_chapters)) {
        if (!chapter.label.isEmpty())
            m_byKey[keyOfLabel(chapter.label)].append(m_keys.size());
        m_keys.append(keyOfLabel(chapter.label));
    }
    for (const OutlineEntry &entry : manuscript.outline()) {
        Part part{entry.heading.section(u':', 0, 0).trimmed()};
        auto chapter = std::ranges::partition_point(std::as_const(m_chapters), [&](const OutlineEntry &each) {
            return each.range.start <= entry.range.start;
        });
        for (; chapter != m_chapters.cend() && entry.range.contains(chapter->range); ++chapter)
            part.chapters.append(chapter - m_chapters.cbegin());
        const bool isTitle = part.chapters.size() == size() && entry.label.isEmpty();
        if (!part.chapters.isEmpty() && !isTitle)
            m_parts.append(part);
    }
}

ChapterIndexes ChapterList::all() const
{
    ChapterIndexes indexes(size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

ChapterIndexes ChapterList::find(const QString &number, const ChapterIndexes &among) const
{
    const auto at = [](int place, qsizetype count) {
        return place >= 1 && place <= count ? ChapterIndexes{place - 1} : ChapterIndexes();
    };
    if (number.startsWith(u'[') && number.endsWith(u']'))
        return at(number.sliced(1).chopped(1).toInt(), size());

    const QString key = keyOfLabel(number);
    const int place = readNumber(key).value_or(0);
    if (among.isEmpty())
        return m_byKey.value(key, at(place, size()));
    ChapterIndexes found = among;
    found.removeIf(
        [&](qsizetype chapter) { return m_keys[chapter] != key && !m_keys[chapter].endsWith(u'.' + key); });
    return found.isEmpty() && !at(place, among.size()).isEmpty() ? ChapterIndexes{among[place - 1]} : found;
}

bool ChapterList::prints(const QString &number) const
{
    return m_byKey.contains(keyOfLabel(number));
}

QString ChapterList::qualifierOf(qsizetype chapter) const
{
    const auto tellsApart = [&](const Part &part) {
        const auto isNamesake = [&](const Part &other) {
            return other.name.compare(part.name, Qt::CaseInsensitive) == 0;
        };
        return std::ranges::binary_search(part.chapters, chapter) && !m_keys[chapter].isEmpty()
               && find(m_keys[chapter], part.chapters).size() == 1
               && std::ranges::count_if(m_parts, isNamesake) == 1;
    };
    const auto part = std::ranges::find_if(m_parts, tellsApart);
    return part == m_parts.end() ? QString() : part->name;
}

QString ChapterList::numberOf(qsizetype chapter) const
{
    const QString &key = m_keys[chapter];
    QString place = QString::number(chapter + 1);
    const bool isUnique = m_byKey.value(key).size() == 1;
    if (isUnique && readNumber(key))
        return key;
    if (const QString part = isUnique ? QString() : qualifierOf(chapter); !part.isEmpty())
        return QString("%1 (%2)").arg(key, part);
    if (!m_byKey.contains(place))
        return place;
    return isUnique ? m_chapters[chapter].label : QString(u'[' + place + u']');
}

QString ChapterList::nameOf(qsizetype chapter) const
{
    return (m_isScreenplay ? Tr::tr("Scene %1") : Tr::tr("Chapter %1")).arg(numberOf(chapter));
}

QString ChapterList::titleOf(qsizetype chapter) const
{
    constexpr qsizetype longestHeading = 120;
    const OutlineEntry &entry = m_chapters[chapter];
    QString heading = entry.heading.left(longestHeading);
    QString name = nameOf(chapter);
    if (m_isScreenplay && !entry.label.isEmpty()
        && keyOfLabel(numberOf(chapter).section(u' ', 0, 0)) != m_keys[chapter])
        name += " (" + entry.label + u')';
    const auto division = m_isScreenplay ? std::nullopt : readDivision(heading);
    if (division && numberOf(chapter).section(u' ', 0, 0) == m_keys[chapter]) // The name has its number.
        heading = division->title;
    return heading.isEmpty() ? name : Tr::tr("%1: %2").arg(name, heading);
}

QString ChapterList::listNumbers(const ChapterIndexes &indexes) const
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < indexes.size(); first = ++last) {
        while (indexes.value(last + 1, -1) == indexes[last] + 1)
            ++last;
        runs.append(numberOf(indexes[first]) + (last > first ? u'–' + numberOf(indexes[last]) : QString()));
    }
    return runs.join(", ");
}

QString ChapterList::count(qsizetype chapters) const
{
    return m_isScreenplay ? Tr::tr("%Ln scene(s)", nullptr, int(chapters))
                          : Tr::tr("%Ln chapter(s)", nullptr, int(chapters));
}

} // namespace stet
