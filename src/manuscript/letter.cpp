#include "manuscript/letter.h"

#include "base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {

QString Letter::titleOf(Part part)
{
    return std::array{Tr::tr("What works"), Tr::tr("What matters most"),
                      Tr::tr("Where the advisors disagree")}[size_t(part)];
}

QString Letter::toJson() const
{
    QJsonArray all;
    for (const Point &point : points) {
        QJsonArray passages;
        for (const Passage &passage : point.passages)
            passages.append(QJsonObject{{"start", passage.range.start}, {"words", passage.words}});
        all.append(
            QJsonObject{{"part", letterPartNames[point.part]}, {"text", point.text}, {"passages", passages}});
    }
    return QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact));
}

Letter Letter::fromJson(const QString &json)
{
    Letter letter;
    const QJsonArray all = QJsonDocument::fromJson(json.toUtf8()).array();
    for (const QJsonValueConstRef entry : all) {
        letter.points.append({letterPartNames.parse(entry[u"part"].toString()).value_or(Part::Matters),
                              entry[u"text"].toString()});
        const QJsonArray passages = entry[u"passages"].toArray();
        for (const QJsonValueConstRef passage : passages) {
            const QString words = passage[u"words"].toString();
            letter.points.last().passages.append(
                {wholeOf(words).shifted(passage[u"start"].toInteger()), words});
        }
    }
    return letter;
}

} // namespace stet
