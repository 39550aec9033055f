#pragma once

#include "support/servers/modelserver.h"

namespace stet::test {

/// A model that mends four of the trial's faults when it copy-edits, with one change of its own, and all six
/// as one of the panel if it `isStrong`.
[[nodiscard]] inline std::function<Answer(const Chat &)> trialModel(bool isStrong)
{
    return [isStrong](const Chat &chat) {
        const QList<ScriptedNote> notes{{"hands has", "hands had"},   {"thicker then", "thicker than"},
                                        {"hesitaded", "hesitated"},   {"a envelope", "an envelope"},
                                        {"had wrote", "had written"}, {"it the window", "it to the window"}};
        if (!chat.advisors().isEmpty())
            return panelAnswer(
                {{"proofreader", isStrong ? notes : QList<ScriptedNote>{{"grey head", "gray head"}}}});
        QString text = chat.body["messages"][1]["content"]
                           .toString()
                           .replace("barked", "barks")
                           .replace("colour", "color");
        for (const ScriptedNote &note : notes.first(4))
            text.replace(note.quote, *note.replacement);
        return Answer{.text = text};
    };
}

} // namespace stet::test
