#pragma once

#include "checks/pacing.h"
#include "manuscript/cast.h"
#include "manuscript/chapterlist.h"

namespace stet::ask {

/// A paragraph, a speech or a row of a table, or some sentences of a long one. Results are cut by lines.
struct Line {
    QString speaker;
    QString text;
    bool continues = false; ///< It goes on from the line before.
    double weight = 0;      ///< From 0 to 1: how much it matters, whatever the question.
    Range range;            ///< In the manuscript, if it is from there.
};

using Lines = QList<Line>;

/// One after the other, each speech after its speaker's name.
[[nodiscard]] QString joinLines(const Lines &lines);

/// All that the tools know of a manuscript. It never changes, so threads can share it.
struct Reading {
    Reading(Manuscript text, const CastEdits &edits);

    /// What a reader of the finished work would meet, without the chapters' own headings.
    [[nodiscard]] Lines linesIn(Range range) const;

    /// The members whom a text names, by any form of their name.
    [[nodiscard]] Cast peopleIn(const QString &text) const;

    /// "3–5, 9", for these scenes.
    [[nodiscard]] QString listNumbers(const ChapterIndexes &indexes) const;

    Manuscript manuscript;
    ChapterList chapters;
    Cast cast;
    QList<Pace> paces;
};

} // namespace stet::ask
