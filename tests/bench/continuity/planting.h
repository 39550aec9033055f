#pragma once

#include "story/analysis.h"
#include "support/storyreader.h"

namespace stet::test {

struct Plant {
    ScriptedFact first;
    ScriptedFact second;
    QString explanation; ///< Empty for a contradiction.
};

/// A book with each pair of the list in its first fifth and its last, about one of its ten chief people.
struct PlantedBook {
    PlantedBook(const QString &original, Syntax syntax, const QStringList &list, quint32 seed);

    /// Plays a truthful model. Beside the plants it records the book's own sentences about its people, one in
    /// 130 words. It calls a legitimate change a contradiction if it is not shown the explanation.
    [[nodiscard]] Answer answer(const Chat &chat) const;

    [[nodiscard]] const Plant *plantOf(const QString &first, const QString &second) const;

    QString text;
    QList<Plant> plants;
    QRegularExpression anyName;
};

} // namespace stet::test
