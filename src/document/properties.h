#pragma once

#include <QString>

namespace stet {

/// The key and the type of a small value that is kept with a book.
template<typename T>
struct Property {
    QString key;
};

/// Every one of them. The keys are part of the stored format.
namespace properties {
inline const Property<QString> brief{"brief"};
inline const Property<QString> cardDrafts{"card-drafts"};
inline const Property<qint64> caret{"caret"};
inline const Property<QString> castEdits{"cast"};
inline const Property<QString> details{"details"};
inline const Property<QString> interview{"interview"};
inline const Property<QString> language{"language"};
inline const Property<QString> letter{"letter"};
inline const Property<QString> mutedKinds{"muted-kinds"}; ///< With spaces between them, like the next.
inline const Property<QString> keptKinds{"kept-kinds"};   ///< Those that the writer has chosen not to mute.
inline const Property<QString> removed{"removed"};        ///< Passages taken out in the binder, as JSON.
inline const Property<QString> seenFiles{
    "seen-files"}; ///< Those outside the book that are not new. One a line.
inline const Property<QString> storyEdits{"story"};
inline const Property<QString> unsentAnswer{"interview-unsent"};
inline const Property<int> wordGoal{"goal"};
inline const Property<QString> words{"words"}; ///< One a line.

/// One for each note, so that two copies of Stet keep each other's.
[[nodiscard]] inline Property<bool> reworded(const QString &noteId)
{
    return {"reworded/" + noteId};
}
} // namespace properties

} // namespace stet
