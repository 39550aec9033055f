#pragma once

#include "manuscript/surroundings.h"
#include "text/anchor.h"
#include "text/edit.h"

namespace stet {

/// Who or what is speaking. Built-in checks are never passed off as a model.
enum class Source { Model, Builtin, Person };
inline constexpr auto sourceNames = enumNames<Source>("model", "builtin", "person");

enum class Severity { Minor, Major };
inline constexpr auto severityNames = enumNames<Severity>("minor", "major");

enum class NoteState {
    Open,
    Accepted,
    Dismissed,  ///< The writer said "stet".
    Done,       ///< A comment that the writer has dealt with.
    Superseded, ///< An edit that conflicts with it was accepted, or a later review took its place.
    Withdrawn,  ///< Its advisor gave way to the writer's reply.
    Protected,  ///< No remark, but the writer's mark on a passage that is not to be edited.
};
inline constexpr auto noteStateNames =
    enumNames<NoteState>("open", "accepted", "dismissed", "done", "superseded", "withdrawn", "protected");

/// The author of the writer's own notes and replies.
inline constexpr QLatin1StringView theWriter("writer");

/// The author of the notes that are left in answer to a question.
inline constexpr QLatin1StringView theAskPanel("ask");

/// A new id for a note, a thread or a run.
[[nodiscard]] QString newId();

/// What a note speaks of.
enum class Extent {
    Words,
    Paragraph, ///< Its words are the whole paragraph, and only their opening is marked.
    Scene,     ///< Its words are those that show best what it says of the scene around them.
};
inline constexpr auto extentNames = enumNames<Extent>("words", "paragraph", "scene");

/// Another passage that a note rests on.
struct RelatedPassage {
    qsizetype offset = 0; ///< From the note's start when it was made. Look for `words` near there.
    QString words;

    friend bool operator==(const RelatedPassage &, const RelatedPassage &) = default;
};

/// A remark on some words of a text, with the edits that it proposes.
struct Note {
    QString id = newId();
    QString author; ///< An advisor's id, or a person's name.
    Source source = Source::Model;
    QString rule; ///< The id of the built-in rule that made it.
    QString reason;
    Severity severity = Severity::Minor;
    NoteState state = NoteState::Open;

    Match match = Match::None;
    Range range;      ///< Means nothing unless the note is placed.
    QString words;    ///< The text under `range` when it was placed; otherwise the quote as given.
    Edits edits;      ///< Counted from the start of `words`. None for a comment.
    QString proposal; ///< Wording that was offered but cannot be applied, for the writer to read.
    QString topic;    ///< What a model's note is about, such as `cliches`; empty if it did not say.
    Extent extent = Extent::Words;
    QList<RelatedPassage> related;
    QString brief; ///< Brief::key() when a model gave it; empty if that is not known.
    /// As they were when it was pinned. A note that was stored without them gets them when it is loaded.
    std::optional<Surroundings> surroundings;

    /// What the writer can ask to hear no more of. A topic that is also a rule's has that rule's id.
    [[nodiscard]] const QString &kind() const { return rule.isEmpty() ? topic : rule; }

    [[nodiscard]] bool isPlaced() const { return stet::isPlaced(match); }

    /// A comment or a protection of the writer's, which stays on its passage while they work on that.
    [[nodiscard]] bool isWritersMark() const { return author == theWriter && edits.isEmpty(); }

    /// Pins the note to `place`, widened to whole words and over `changes`, which count in `text` too.
    void pin(QStringView text, Range place, const Edits &changes = {}, Match level = Match::Exact);

    /// Whether its words, and no more of a word, are at its range, in what is still their place. This is
    /// the one rule for it, however the text came to change.
    [[nodiscard]] bool standsIn(QStringView text) const;
    /// Puts it where `other` is pinned. Its edits stay its own if the words are the same.
    void takePlaceOf(const Note &other);

    /// `range` without the spaces that a deletion takes with it. This is what is marked, and what overlaps.
    [[nodiscard]] Range mark() const;

    /// What Accept puts in place of `range`; nothing for a comment.
    [[nodiscard]] std::optional<QString> replacement() const;

    /// The edits, counted from the start of the text.
    [[nodiscard]] Edits editsInText() const { return shiftEdits(edits, range.start); }

    friend bool operator==(const Note &, const Note &) = default;
};

/// Whether making one note's edits leaves no way to make the other's.
[[nodiscard]] bool editsConflict(const Note &a, const Note &b);

/// Whether both have edits, which may be cut differently but leave the same text.
[[nodiscard]] bool proposeSameEdit(const Note &a, const Note &b);

/// The same, of two advisors. A person's tracked change stays their own.
[[nodiscard]] inline bool agreeOnEdit(const Note &a, const Note &b)
{
    return a.source != Source::Person && b.source != Source::Person && a.author != b.author
           && proposeSameEdit(a, b);
}

enum class Stance { Agree, Disagree, Extend };
inline constexpr auto stanceNames = enumNames<Stance>("agree", "disagree", "extend");

/// What an advisor does with its note once the writer has answered it.
enum class Verdict { Hold, Withdraw, Revise };
inline constexpr auto verdictNames = enumNames<Verdict>("hold", "withdraw", "revise");

struct Reply {
    QString from; ///< Authors, as in Note.
    QString to;
    std::optional<Stance> stance; ///< People reply without one.
    QString text;
    Source source = Source::Model;
    std::optional<Verdict> verdict;

    friend bool operator==(const Reply &, const Reply &) = default;
};

/// A discussion of notes that overlap, or of one that has been replied to.
struct Thread {
    QString id = newId();
    QStringList noteIds;
    QList<Reply> replies;

    friend bool operator==(const Thread &, const Thread &) = default;
};

} // namespace stet
