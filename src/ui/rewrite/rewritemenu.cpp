#include "ui/rewrite/rewritemenu.h"

#include "ui/rewrite/rewritepage.h"

namespace stet {

RewriteMenu::RewriteMenu(const WindowParts &parts) : m_parts(parts)
{
    QAction *action = parts.menus.add(MenuGroup::EditRewrite, Action::Rewrite, tr("Re&write…"),
                                      tr("Ctrl+Shift+W"), this, [this] { open(); });

    parts.editor.addAction(action); // Its context menu.
    parts.editor.addDecoration(this);
}

RewriteMenu::~RewriteMenu()
{
    m_parts.editor.removeDecoration(this);
}

void RewriteMenu::open()
{
    const Range selection = m_parts.editor.selection();
    const std::optional<Range> atHand = m_page ? m_page->range() : std::nullopt;
    const bool isNew = !atHand || (!selection.isEmpty() && selection != *atHand);
    const rewrite::Plan plan{.text = m_parts.book.text(), .selection = selection};
    if (const Result<void> usable = plan.checkSelection(); isNew && !usable) {
        m_parts.banners.post("rewrite", {.tone = Banner::Tone::Info, .text = usable.error().fullText()});
        return;
    }
    m_parts.banners.withdraw("rewrite");
    if (!m_page)
        m_page = new RewritePage(m_parts);
    m_parts.side.present(tr("Rewrite"), m_page);
    m_page->setFocus();
    if (isNew)
        m_page->begin(selection);
    m_parts.editor.viewport()->update();
}

void RewriteMenu::paint(QPainter &painter, const ProseView &view, Range visible) const
{
    if (!m_page || !m_page->isVisible() || !m_page->range() || !m_page->range()->overlaps(visible))
        return;
    for (const LineBox &box : view.boxesOf(m_page->range()->clampedTo(visible)))
        painter.fillRect(box.rect, Colours::of(view.palette()).accentFill);
}

} // namespace stet
