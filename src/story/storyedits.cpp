#include "story/storyedits.h"

#include "base/compactjson.h"
#include "story/subjects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {
namespace {

QJsonObject objectOfTexts(const QMap<QString, QString> &texts)
{
    QJsonObject object;
    for (const auto &[name, text] : texts.asKeyValueRange())
        object.insert(name, text);
    return object;
}

QMap<QString, QString> textsOfObject(const QJsonObject &object)
{
    QMap<QString, QString> texts;
    for (auto each = object.begin(); each != object.end(); ++each)
        texts.insert(each.key(), each.value().toString());
    return texts;
}

} // namespace

void StoryEdits::setNote(const Subject &subject, const QString &note)
{
    m_notes.removeIf([&](const auto &entry) { return subject.isCalled(entry.key()); });
    if (!note.trimmed().isEmpty())
        m_notes.insert(subject.name, note);
}

void StoryEdits::setOtherNames(const Subject &subject, const QStringList &names)
{
    for (const QString &name : subject.otherNames)
        setOwner(name, name);
    for (const QString &name : names)
        setOwner(name, subject.name);
    add(subject.name);
}

void StoryEdits::add(const QString &name)
{
    setOwner(name, name);
}

void StoryEdits::setOwner(const QString &name, const QString &owner)
{
    m_owners.removeIf([key = nameKey(name)](const auto &entry) { return nameKey(entry.key()) == key; });
    if (!nameKey(name).isEmpty())
        m_owners.insert(name.simplified(), owner.simplified());
}

void StoryEdits::correct(const Fact &fact, const QString &statement)
{
    m_corrections.removeIf([&](const Fact &earlier) {
        return earlier.subject == fact.subject && earlier.words == fact.words
               && earlier.aspect == fact.aspect;
    });
    m_corrections.append(
        {fact.subject, fact.aspect, statement.simplified(), {}, fact.range, fact.words, true});
}

void StoryEdits::restoreFacts(const Subject &subject)
{
    m_corrections.removeIf([&](const Fact &fact) { return subject.isCalled(fact.subject); });
}

QString StoryEdits::toJson() const
{
    QJsonArray corrections;
    for (const Fact &fact : m_corrections)
        corrections.append(QJsonObject{{"subject", fact.subject},
                                       {"aspect", aspectNames[fact.aspect]},
                                       {"fact", fact.statement},
                                       {"start", fact.range.start},
                                       {"words", fact.words}});
    const QJsonObject all{
        {"notes", objectOfTexts(m_notes)}, {"owners", objectOfTexts(m_owners)}, {"corrections", corrections}};
    return compactJson(all);
}

StoryEdits StoryEdits::fromJson(const QString &json)
{
    const QJsonDocument all = QJsonDocument::fromJson(json.toUtf8());
    StoryEdits edits;
    edits.m_notes = textsOfObject(all[u"notes"].toObject());
    edits.m_owners = textsOfObject(all[u"owners"].toObject());
    const QJsonArray corrections = all[u"corrections"].toArray();
    for (const QJsonValueConstRef entry : corrections) {
        const QString words = entry[u"words"].toString();
        edits.m_corrections.append({entry[u"subject"].toString(),
                                    aspectNames.parse(entry[u"aspect"].toString()).value_or(Aspect::Other),
                                    entry[u"fact"].toString(),
                                    {},
                                    wholeOf(words).shifted(entry[u"start"].toInt()),
                                    words,
                                    true});
    }
    return edits;
}

} // namespace stet
