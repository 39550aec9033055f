#pragma once

#include "text/search.h"
#include "ui/editor/proseview.h"
#include "workspace/book.h"

namespace Ui {
class FindBar;
}

namespace stet {

/// Find and replace, docked under the manuscript. It searches on another thread, again after each edit.
class FindBar final : public QWidget, private Decoration {
    Q_OBJECT

public:
    FindBar(Book &book, ProseView &view, Clock &clock);
    ~FindBar() override;

    enum class Mode { Find, Replace };

    /// Starts from the selected words, if there are any.
    void open(Mode mode);
    void findNext(int direction);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void paint(QPainter &painter, const ProseView &view, Range visible) const override;

    /// Calls `then` once the matches are those of the query and the text as they are now.
    void searchThen(std::function<void()> then);
    void follow(const Edits &edits);
    void selectMatch(qsizetype from, int direction);
    void showCount();
    void replace();
    void replaceAll();
    [[nodiscard]] qsizetype selectedMatch() const;

    std::unique_ptr<Ui::FindBar> m_ui;
    Book &m_book;
    ProseView &m_view;
    Edits m_matches;
    Debounce m_pause;
    JobPtr<Edits> m_search;
};

} // namespace stet
