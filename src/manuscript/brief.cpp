#include "manuscript/brief.h"

#include "text/contentwords.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {

QString Brief::forPrompt(qsizetype characters) const
{
    QList<std::pair<QString, QString>> lines;
    for (const auto [topic, text] : topics.asKeyValueRange())
        lines.append(
            {topic == Topic::Keep ? QString("must not change") : topicNames[topic], text.simplified()});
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
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Brief Brief::fromJson(const QString &json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    Brief brief{.protectedTerms = object[u"protected_terms"].toVariant().toStringList()};
    for (const Topic topic : allTopics) {
        if (const QString text = object[topicNames[topic]].toString(); !text.isEmpty())
            brief.topics.insert(topic, text);
    }
    return brief;
}

} // namespace stet
