#include "checks/wordset.h"

#include "base/resource.h"

namespace stet {

QString plainForm(QStringView word)
{
    constexpr QChar softHyphen(0xAD);
    QString form = word.toString();
    if (word == softHyphen || std::ranges::all_of(word, [](QChar c) { return c.unicode() < 0x80; }))
        return form;
    return form.remove(softHyphen).replace(u'’', u'\'').normalized(QString::NormalizationForm_C);
}

QString keyOf(QStringView word)
{
    return plainForm(word).toLower();
}

WordSet::WordSet(QStringList words) : m_words(std::move(words))
{
    m_places.reserve(m_words.size());
    for (qsizetype i = m_words.size() - 1; i >= 0; --i)
        m_places.insert(m_words.at(i), i);
}

QStringList readList(const QString &name)
{
    return resourceLines("checks/" + name + ".txt");
}

WordSet readWordSet(const QString &name)
{
    return WordSet(readList(name).join(u' ').split(u' ', Qt::SkipEmptyParts));
}

QHash<QString, WordSet> readNamedSets(const QString &name)
{
    QHash<QString, QStringList> lists;
    for (const QString &line : readList(name))
        lists[line.section(u':', 0, 0)] += line.section(u':', 1).split(u' ', Qt::SkipEmptyParts);
    QHash<QString, WordSet> sets;
    for (const auto &[setName, words] : lists.asKeyValueRange())
        sets.insert(setName, WordSet(words));
    return sets;
}

const WordSet &wordClass(const QString &name)
{
    static const QHash<QString, WordSet> classes = readNamedSets("word-classes");
    const auto found = classes.find(name);
    if (found == classes.end())
        qFatal("There is no word class %s", qUtf8Printable(name));
    return *found;
}

} // namespace stet
