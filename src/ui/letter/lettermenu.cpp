#include "ui/letter/lettermenu.h"

#include "text/search.h"
#include "ui/letter/letterpage.h"
#include "ui/window/panes.h"

#include <QAction>

namespace stet {

LetterMenu::LetterMenu(const WindowParts &parts, Panes &panes) : m_parts(parts), m_panes(panes)
{
    parts.menus.add(MenuGroup::ReviewWriter, Action::Letter, tr("Editorial Le&tter"), tr("Ctrl+Alt+L"), this,
                    [this] { m_parts.editor.isHidden() ? hide() : show(); });
    connect(&parts.book.record(), &BookRecord::loaded, this, &LetterMenu::refresh);
    connect(&parts.book.reviewController(), &ReviewController::finished, this, &LetterMenu::refresh);
    connect(&parts.book.reviewController(), &ReviewController::runningChanged, this, &LetterMenu::refresh);

    // Nothing may happen to the text unseen.
    connect(&parts.book.document(), &Document::edited, this, &LetterMenu::hide);
    connect(&parts.editor, &Editor::cursorPositionChanged, this, &LetterMenu::hide);
    connect(&panes, &Panes::focusModeChanged, this, &LetterMenu::hide);
    connect(&panes, &Panes::escaped, this, &LetterMenu::hide);
}

void LetterMenu::makePage()
{
    m_page = new LetterPage;
    m_panes.addBelowText(m_page);
    connect(m_page, &LetterPage::closed, this, &LetterMenu::hide);
    connect(m_page, &LetterPage::passageChosen, this, &LetterMenu::goTo);
    connect(m_page, &LetterPage::ticked, this, &LetterMenu::tick);
    connect(m_page, &LetterPage::writingWanted, &m_parts.menus.action(Action::WriteLetter),
            &QAction::trigger);
    connect(m_page, &LetterPage::exportWanted, &m_parts.menus.action(Action::ExportLetter),
            &QAction::trigger);
}

void LetterMenu::show()
{
    if (!m_page)
        makePage();
    m_parts.editor.hide();
    refresh();
    m_page->show();
    m_page->setFocus();
}

void LetterMenu::refresh()
{
    if (!m_page || !m_parts.editor.isHidden())
        return;
    m_page->setLetter(m_parts.book.letter(), m_parts.book.analysis().current()->manuscript().title());
    m_page->setBusy(m_parts.book.reviewController().isRunning());
}

void LetterMenu::hide()
{
    if (!m_page || m_page->isHidden())
        return;
    const bool hadFocus = m_page->isAncestorOf(m_parts.window.focusWidget());
    m_page->hide();
    m_parts.editor.show();
    if (hadFocus)
        m_parts.editor.setFocus();
}

void LetterMenu::goTo(const Letter::Passage &passage)
{
    const std::optional<Range> place = findNearest(m_parts.book.text(), passage.words, passage.range.start);
    if (!place) {
        m_parts.status.announce(tr("You have changed these words since."));
        return;
    }
    hide();
    m_parts.editor.select(*place);
    m_parts.editor.setFocus();
    m_parts.status.announce(
        tr("%1 goes back to the letter.")
            .arg(m_parts.menus.action(Action::Letter).shortcut().toString(QKeySequence::NativeText)));
}

void LetterMenu::tick(const QString &step, bool isDone)
{
    Letter letter = m_parts.book.letter();
    for (Letter::Point &point : letter.points)
        point.isDone = point.text == step ? isDone : point.isDone;
    m_parts.book.record().setValue(properties::letter, letter.toJson());
}

} // namespace stet
