#pragma once

#include "base/names.h"
#include "text/range.h"

#include <QList>
#include <QString>

namespace stet {

/// The panel's view of a long text as a whole.
struct Letter {
    enum class Part { Works, Matters, Disagreements };

    struct Passage {
        Range range; ///< In the text that was reviewed. Look for `words` near it.
        QString words;

        friend bool operator==(const Passage &, const Passage &) = default;
    };

    struct Point {
        Part part = Part::Works;
        QString text;
        QList<Passage> passages;

        friend bool operator==(const Point &, const Point &) = default;
    };

    QList<Point> points; ///< In the order of the parts.

    [[nodiscard]] static QString titleOf(Part part);
    [[nodiscard]] QString toJson() const;
    [[nodiscard]] static Letter fromJson(const QString &json);

    friend bool operator==(const Letter &, const Letter &) = default;
};

inline constexpr auto letterPartNames = enumNames<Letter::Part>("works", "matters", "disagreements");

} // namespace stet
