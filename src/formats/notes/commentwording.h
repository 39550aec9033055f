#pragma once

#include "formats/markdown/changes.h"
#include "formats/notes/annotations.h"

/// A comment in Word is only words, so all that makes it a note or a reply is said in them, and read back
/// from them, in any of Stet's languages. A file holds nothing that its reader cannot see.
namespace stet {

/// What a comment says of a note.
struct NoteInWords {
    QString reason;
    Severity severity = Severity::Minor;

    /// The note's words, where the comment's own range does not show them.
    std::optional<QString> quote;
    bool isLocated = true;

    std::optional<QString> replacement; ///< For `quote`, if it is not tracked.
    QString proposal;
};

[[nodiscard]] QString wordRemark(const NoteInWords &remark);
[[nodiscard]] NoteInWords readRemark(const QString &comment, Source source);

/// "Disagrees with Skeptic" and the like. Empty for a reply with no stance to `opener`, whom all answer.
[[nodiscard]] QString wordAddress(const Reply &reply, const QString &opener, const AuthorNames &names);
[[nodiscard]] QString wordReply(const Reply &reply, const QString &opener, const AuthorNames &names);

/// `speakers` are the authors in the thread, from the one who opened it.
[[nodiscard]] Reply readReply(const QString &comment, const Voice &voice, const QStringList &speakers,
                              const AuthorNames &names);

/// What a note says of a tracked change that is a move, or has several authors.
[[nodiscard]] QString wordChange(const rich::Change &change);
[[nodiscard]] QString withoutChangeWording(QString reason);

} // namespace stet
