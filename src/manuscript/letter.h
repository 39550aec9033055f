#pragma once

#include "base/names.h"
#include "text/range.h"

#include <QList>

namespace stet {

/// The panel's view of a text as a whole.
struct Letter {
    enum class Part {
        Overview,
        Works,
        Structure,
        Character,
        Pace,
        Opening,
        Ending,
        Matters,
        Disagreements,
        Plan
    };

    /// What the model had before it, besides the advisors' notes.
    enum class Basis {
        Excerpts, ///< As for the letters of earlier versions of Stet.
        WholeText,
        Summaries,
        ShortenedSummaries,
    };

    struct Passage {
        Range range; ///< In the text that was reviewed. Look for `words` near it.
        QString words;
        QString chapter; ///< Its name; empty in a text of one.

        friend bool operator==(const Passage &, const Passage &) = default;
    };

    struct Point {
        Part part = Part::Works;
        QString text;
        QList<Passage> passages;
        bool isDone = false; ///< A step of the plan that the writer has ticked off.

        friend bool operator==(const Point &, const Point &) = default;
    };

    QList<Point> points; ///< In the order of the parts.
    Basis basis = Basis::Excerpts;
    int unsummarized = 0;         ///< Chapters for whose summaries their key sentences stood in.
    bool isOfEarlierText = false; ///< It has outlasted some small changes.
    bool isCutOff = false;

    [[nodiscard]] static QString titleOf(Part part);
    /// Tells the writer what it was written from.
    [[nodiscard]] QString provenance() const;
    /// A step that is ticked off in `earlier` stays so.
    [[nodiscard]] Letter withTicksOf(const Letter &earlier) const;

    [[nodiscard]] QString toJson() const;
    [[nodiscard]] static Letter fromJson(const QString &json);

    friend bool operator==(const Letter &, const Letter &) = default;
};

inline constexpr auto letterPartNames =
    enumNames<Letter::Part>("overview", "works", "structure", "character", "pace", "opening", "ending",
                            "matters", "disagreements", "plan");
inline constexpr auto letterBasisNames =
    enumNames<Letter::Basis>("excerpts", "whole_text", "summaries", "shortened_summaries");

} // namespace stet
