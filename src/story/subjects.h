#pragma once

#include "story/storyedits.h"
#include "story/storysections.h"
#include "text/contentwords.h"

namespace stet {

/// A person, place, thing or event, with all that is known of it.
struct Subject {
    QString name;
    QStringList otherNames;
    SubjectKind kind = SubjectKind::Person;
    ChapterIndexes chapters;
    QList<Fact> facts; ///< In the order of the text, with their ranges in the whole of it.
    QString note;      ///< The writer's.
    int corrections = 0;

    QList<ContentWords> nameWords; ///< Of each of its names.
    QList<ContentWords> factWords; ///< Of each fact's statement, without the names.

    [[nodiscard]] bool isCalled(const QString &anyName) const;
    /// For a model: its name, with a few of the others.
    [[nodiscard]] QString heading() const;
};

/// The same for "the Salt House" and "Salt house", or "Mr. Darcy" and "Mr Darcy".
[[nodiscard]] QString nameKey(const QString &name);

/// Joins the cast, the model's readings and the writer's edits, which outrank both. People come first, and of
/// each kind those most in evidence.
[[nodiscard]] QList<Subject> findSubjects(const Analysis &analysis, const StorySections &sections,
                                          const StoryEdits &edits);

} // namespace stet
