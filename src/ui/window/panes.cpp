#include "ui/window/panes.h"

#include "ui/outline/outlinepanel.h"

#include <QApplication>
#include <QSplitter>

namespace stet {
namespace {

constexpr int outlineWidth = 240;
constexpr int sideWidth = 384;
constexpr int narrowestColumn = 55;

QVBoxLayout *tightColumn(QWidget *widget)
{
    auto *column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

} // namespace

Panes::Panes(const WindowParts &parts)
    : m_parts(parts),
      m_rows(tightColumn(this)),
      m_textRows(tightColumn(new QWidget)),
      m_splitter(new QSplitter),
      m_texts(new QSplitter),
      m_outline(new OutlinePanel(parts.book))
{
    m_textRows->addWidget(&parts.banners);
    m_textRows->addWidget(&parts.editor, 1);
    m_outline->setMinimumWidth(160);
    parts.side.setMinimumWidth(330);
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_outline);
    m_texts->setHandleWidth(1);
    m_texts->setChildrenCollapsible(false);
    m_texts->addWidget(m_textRows->parentWidget());
    m_splitter->addWidget(m_texts);
    m_splitter->addWidget(&parts.side);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({outlineWidth, 1, sideWidth});
    m_rows->addWidget(m_splitter, 1);
    m_rows->addWidget(&parts.status);

    connect(&parts.side, &SidePanel::wanted, this,
            [this] { request(m_parts.side, sidePanelShownSetting, true); });
    connect(&parts.editor, &Editor::cursorPositionChanged, this,
            [this] { m_outline->followCaret(m_parts.editor.textCursor().position()); });
    connect(&parts.workspace.settings(), &Settings::changed, this, &Panes::fit, Qt::QueuedConnection);
    connect(m_outline, &OutlinePanel::chosen, this, [this](qsizetype position) {
        m_parts.editor.goTo(position);
        m_parts.editor.setFocus();
    });
}

void Panes::setTopBar(QWidget *bar)
{
    m_topBar = bar;
    m_rows->insertWidget(0, bar);
}

void Panes::addBelowText(QWidget *widget)
{
    m_textRows->addWidget(widget);
}

void Panes::addBesideText(QWidget *widget)
{
    m_texts->addWidget(widget);
    m_texts->setSizes({width() * 3, width() * 2});
    connect(widget, &QObject::destroyed, this, &Panes::fit, Qt::QueuedConnection);
    m_insisted = m_outline->isHidden() ? nullptr : m_outline;
    fit();
}

void Panes::showOutline()
{
    if (m_outline->isHidden())
        toggleOutline();
}

void Panes::toggleOutline()
{
    request(*m_outline, outlineShownSetting, m_outline->isHidden());
}

void Panes::toggleSidePanel()
{
    request(m_parts.side, sidePanelShownSetting, m_parts.side.isHidden());
}

void Panes::setFocusMode(bool on)
{
    if (std::exchange(m_isFocusMode, on) == on)
        return;
    m_parts.editor.setColumnFrozen(on);
    m_parts.editor.setHidesMarks(on);
    m_parts.editor.setFocus();
    m_topBar->setVisible(!on);
    fit();
    emit focusModeChanged(on);
}

void Panes::focusNextPane()
{
    QList<QWidget *> panes{&m_parts.editor, m_texts->widget(1), &m_parts.side, m_outline, m_topBar};
    panes.removeIf([](const QWidget *pane) { return !pane || pane->isHidden(); });
    const auto current = std::ranges::find_if(std::as_const(panes), [](const QWidget *pane) {
        return pane->isAncestorOf(QApplication::focusWidget());
    });
    panes.value(current - panes.cbegin() + 1, panes.first())->setFocus(Qt::TabFocusReason);
}

void Panes::resizeEvent(QResizeEvent *)
{
    fit();
}

void Panes::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(event->matches(QKeySequence::Cancel));
    if (!event->isAccepted())
        return;
    if (m_parts.editor.hasFocus())
        setFocusMode(false);
    m_parts.editor.setFocus();
    emit escaped();
}

void Panes::request(QWidget &panel, const Setting<bool> &setting, bool shown)
{
    m_insisted = shown ? &panel : nullptr;
    m_parts.workspace.settings().set(setting, shown);
    setFocusMode(false);
    fit();
}

void Panes::fit()
{
    int room = width() - m_parts.editor.widthFor(narrowestColumn) - (m_texts->count() - 1) * sideWidth;
    const auto place = [&](QWidget &panel, const Setting<bool> &setting, int wanted) {
        const bool shown = !m_isFocusMode && m_parts.workspace.settings().get(setting)
                           && (wanted <= room || m_insisted == &panel);
        room -= shown ? wanted : 0;
        panel.setVisible(shown);
    };
    place(m_parts.side, sidePanelShownSetting, sideWidth);
    place(*m_outline, outlineShownSetting, outlineWidth);
}

} // namespace stet
