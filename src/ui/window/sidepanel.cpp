#include "ui/window/sidepanel.h"

#include "ui/theme/fonts.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace stet {

SidePanel::SidePanel()
    : Surface(&Colours::side),
      m_tabs(new QTabBar),
      m_back(controls::button({}, "back")),
      m_stack(new QStackedWidget)
{
    m_tabs->setAccessibleName(tr("Side panel"));
    m_tabs->setFont(fonts::controls(13, QFont::Medium));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_back->setObjectName("back");
    m_back->setAccessibleName(tr("Back"));
    m_back->setFont(m_tabs->font());
    m_back->setIcon(icon("chevron-left"));
    m_back->setIconSize({12, 12});
    m_back->hide();
    auto *head = new QVBoxLayout;
    head->setContentsMargins(16, 4, 14, 0);
    head->addWidget(m_tabs);
    head->addWidget(m_back, 0, Qt::AlignLeft);
    head->addWidget(controls::rule());
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_stack, 1);
    connect(m_tabs, &QTabBar::currentChanged, this, &SidePanel::showPage);
    connect(m_back, &QPushButton::clicked, this, &SidePanel::dismiss);
}

int SidePanel::addTab(const QString &title, std::function<QWidget *()> makePage)
{
    m_makers.append(std::move(makePage));
    return m_tabs->addTab(title);
}

QWidget &SidePanel::reveal(int index)
{
    m_tabs->setCurrentIndex(index);
    dismiss();
    emit wanted();
    return *m_pages.value(index);
}

void SidePanel::present(const QString &title, QWidget *page)
{
    m_back->setText(u' ' + controls::literal(title));
    m_back->show();
    m_tabs->hide();
    if (m_stack->indexOf(page) < 0)
        m_stack->addWidget(page);
    m_stack->setCurrentWidget(page);
    setFocusProxy(page);
    emit wanted();
}

void SidePanel::dismiss()
{
    m_tabs->show();
    m_back->hide();
    showPage(m_tabs->currentIndex());
}

void SidePanel::showPage(int index)
{
    if (!m_pages.contains(index))
        m_stack->addWidget(*m_pages.insert(index, m_makers[index]()));
    m_stack->setCurrentWidget(m_pages.value(index));
    setFocusProxy(m_pages.value(index));
}

} // namespace stet
