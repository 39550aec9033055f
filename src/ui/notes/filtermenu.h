#pragma once

#include "ui/notes/noteactions.h"

#include <QMenu>

namespace stet {

/// Chooses which notes are shown: by advisor, chapter, kind, weight and state.
class FilterMenu final : public QMenu {
    Q_OBJECT

public:
    FilterMenu(NoteActions &actions, QWidget *parent);

    /// What the filter comes to, in a few words.
    [[nodiscard]] QString summary() const;

    /// Only the notes of whichever chapter the caret is in.
    void setOnlyThisChapter(bool isOnly);

private:
    void fill();
    void addAuthors();
    void addChapters();
    void addKinds();
    void addMutedKinds();
    void addSwitch(QMenu &menu, const QString &title, bool isOn,
                   std::function<void(CardFilter &, bool)> change);
    [[nodiscard]] Range chapterAtCaret() const;

    NoteActions &m_actions;
};

} // namespace stet
