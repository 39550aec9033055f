#include "manuscript/brief.h"

#include "base/compactjson.h"
#include "base/resultcache.h"
#include "text/contentwords.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {

QStringList Brief::linesWithQuestions(Topic topic, const QString &form) const
{
    const QStringList lines = topics.value(topic).split(u'\n', Qt::SkipEmptyParts);
    QStringList written = lines;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        // An answer of several sentences has its question once.
        const QStringList asked = questions.value(lines[i]);
        if (!asked.isEmpty() && asked != questions.value(lines.value(i + 1)))
            written[i] += u' ' + form.arg(asked.join(u' '));
    }
    return written;
}

QString Brief::key() const
{
    constexpr qsizetype uncut = std::numeric_limits<int>::max();
    return QString::fromLatin1(fingerprint({forPrompt(uncut)}).left(12));
}

QString Brief::forPrompt(qsizetype characters) const
{
    QList<std::pair<QString, QString>> lines{{"genre", genre.simplified()}};
    for (const Topic topic : allTopics)
        lines.append({topic == Topic::Keep ? QString("must not change") : topicNames[topic],
                      linesWithQuestions(topic, "(In answer to: %1)").join(u' ').simplified()});
    if (!protectedTerms.isEmpty())
        lines.append({"protected words", u'“' + protectedTerms.join("”, “").simplified() + u'”'});
    lines.removeIf([](const auto &line) { return line.second.isEmpty(); });

    // The shortest first, so that what they leave over goes to the longer.
    QList<QString *> texts;
    for (auto &line : lines)
        texts.append(&line.second);
    std::ranges::stable_sort(texts, {}, [](const QString *text) { return text->size(); });
    for (qsizetype left = texts.size(); QString * text : std::as_const(texts)) {
        *text = keySentences(*text, characters / left--, &QStringView::size);
        characters -= text->size();
    }

    QStringList written;
    for (const auto &[name, text] : std::as_const(lines))
        written.append(name + ": " + text);
    return written.join(u'\n');
}

QString Brief::toJson() const
{
    QJsonObject json{{"protected_terms", QJsonArray::fromStringList(protectedTerms)}};
    for (const auto [topic, text] : topics.asKeyValueRange())
        json.insert(topicNames[topic], text);
    if (!genre.isEmpty())
        json.insert(u"genre", genre);
    QJsonObject asked;
    for (const auto [line, own] : questions.asKeyValueRange())
        asked.insert(line, QJsonArray::fromStringList(own));
    if (!asked.isEmpty())
        json.insert(u"questions", asked);
    return compactJson(json);
}

Brief Brief::fromJson(const QString &json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    Brief brief{.protectedTerms = object[u"protected_terms"].toVariant().toStringList(),
                .genre = object[u"genre"].toString()};
    const QJsonObject asked = object[u"questions"].toObject();
    for (auto each = asked.begin(); each != asked.end(); ++each)
        brief.questions.insert(each.key(), each.value().toVariant().toStringList());
    for (const Topic topic : allTopics) {
        if (const QString text = object[topicNames[topic]].toString(); !text.isEmpty())
            brief.topics.insert(topic, text);
    }
    return brief;
}

} // namespace stet
