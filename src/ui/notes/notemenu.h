#pragma once

#include "ui/models/sendgate.h"
#include "ui/notes/noteactions.h"

namespace stet {

class NotesPanel;

/// The Notes tab, the marks in the text, and the commands that act on notes.
class NoteMenu final : public QObject {
    Q_OBJECT

public:
    explicit NoteMenu(const WindowParts &parts);

private:
    void addTriageCommands();
    void addFilterCommands();
    void addWriterCommands();
    void askAdvisors(const QString &threadId);
    void showUnanswered(const Error &error);
    void offerMuting(const QString &kind);
    void openFirstCard();

    /// In focus mode no note is in sight, and a key must not change what cannot be seen.
    [[nodiscard]] std::function<void()> onShownNote(void (NoteActions::*act)());

    const WindowParts &m_parts;
    SendGate m_gate{m_parts};
    NoteActions &m_actions;
    NotesPanel *m_notes;
    int m_tab;
    QString m_askedThread;
};

} // namespace stet
