#pragma once

#include "formats/losses.h"
#include "formats/notes/annotations.h"

/// A Markdown draft made fit to leave the writer's desk.
namespace stet {

/// A text with its notes, which follow its changes.
struct NotedText {
    QString text;
    Annotations annotations;

    /// A note on words that are taken away goes with them.
    void edit(const Edits &edits);
};

/// Takes out the private comments and the changes proposed in CriticMarkup. All else stays as it was typed.
void removePrivateParts(NotedText &draft, Losses &losses);

/// That, and puts the rest of DialectSpan in the Markdown that readProse() knows. Math and citations stay.
void makePrintable(NotedText &draft, Losses &losses);

} // namespace stet
