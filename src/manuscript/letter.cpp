#include "manuscript/letter.h"

#include "base/compactjson.h"
#include "base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stet {

QString Letter::titleOf(Part part)
{
    return std::array{Tr::tr("As a whole"),
                      Tr::tr("What works"),
                      Tr::tr("Structure"),
                      Tr::tr("Character"),
                      Tr::tr("Pace"),
                      Tr::tr("The opening"),
                      Tr::tr("The ending"),
                      Tr::tr("What matters most"),
                      Tr::tr("Where the advisors disagree"),
                      Tr::tr("A plan for revision")}[size_t(part)];
}

QString Letter::provenance() const
{
    QString told = std::array{
        Tr::tr("A model wrote this from the advisors’ notes on each section. It has not read the text in one "
               "piece."),
        Tr::tr("A model wrote this after reading the whole text in one piece, with the advisors’ notes."),
        Tr::tr("The text is too long for this model to read in one piece. It wrote this from every chapter’s "
               "summary, the opening, the ending and the advisors’ notes."),
        Tr::tr(
            "The text is too long for this model to read in one piece. It wrote this from the chapters’ "
            "summaries, shortened to fit, the opening, the ending and the advisors’ notes.")}[size_t(basis)];
    if (unsummarized > 0)
        told += u' '
                + Tr::tr("Key sentences stood in for the summaries of %n chapter(s).", nullptr, unsummarized);
    if (isCutOff)
        told += u' ' + Tr::tr("It was cut off at the model’s limit.");
    if (isOfEarlierText)
        told += u' ' + Tr::tr("You have changed a little of the text since.");
    return told;
}

Letter Letter::withTicksOf(const Letter &earlier) const
{
    Letter ticked = *this;
    for (Point &point : ticked.points) {
        point.isDone = std::ranges::any_of(
            earlier.points, [&](const Point &old) { return old.isDone && old.text == point.text; });
    }
    return ticked;
}

QString Letter::toJson() const
{
    QJsonArray all;
    for (const Point &point : points) {
        QJsonArray passages;
        for (const Passage &passage : point.passages)
            passages.append(QJsonObject{
                {"start", passage.range.start}, {"words", passage.words}, {"chapter", passage.chapter}});
        all.append(QJsonObject{{"part", letterPartNames[point.part]},
                               {"text", point.text},
                               {"passages", passages},
                               {"done", point.isDone}});
    }
    const QJsonObject whole{{"points", all},
                            {"basis", letterBasisNames[basis]},
                            {"unsummarized", unsummarized},
                            {"earlier", isOfEarlierText},
                            {"cut", isCutOff}};
    return compactJson(whole);
}

Letter Letter::fromJson(const QString &json)
{
    const QJsonDocument whole = QJsonDocument::fromJson(json.toUtf8());
    Letter letter{.basis = letterBasisNames.parse(whole[u"basis"].toString()).value_or(Basis::Excerpts),
                  .unsummarized = whole[u"unsummarized"].toInt(),
                  .isOfEarlierText = whole[u"earlier"].toBool(),
                  .isCutOff = whole[u"cut"].toBool()};
    // Earlier versions stored the points alone.
    const QJsonArray all = whole.isArray() ? whole.array() : whole[u"points"].toArray();
    for (const QJsonValueConstRef entry : all) {
        letter.points.append(
            {.part = letterPartNames.parse(entry[u"part"].toString()).value_or(Part::Matters),
             .text = entry[u"text"].toString(),
             .isDone = entry[u"done"].toBool()});
        const QJsonArray passages = entry[u"passages"].toArray();
        for (const QJsonValueConstRef passage : passages) {
            const QString words = passage[u"words"].toString();
            letter.points.last().passages.append({wholeOf(words).shifted(passage[u"start"].toInteger()),
                                                  words, passage[u"chapter"].toString()});
        }
    }
    return letter;
}

} // namespace stet
