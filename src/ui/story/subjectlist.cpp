#include "ui/story/subjectlist.h"

#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "workspace/controllers/storywording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace stet {

SubjectList::SubjectList()
    : m_filter(new QLineEdit), m_add(controls::button(tr("Add"))), m_tree(new QTreeWidget)
{
    m_filter->setObjectName("findName");
    m_filter->setAccessibleName(tr("Find or add a name"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_add->hide();
    m_tree->setObjectName("subjects");
    m_tree->setProperty("role", "names");
    m_tree->setAccessibleName(tr("People and places"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setFocusProxy(m_filter);

    auto *top = new QHBoxLayout;
    top->addWidget(m_filter, 1);
    top->addWidget(m_add);
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins(16, 12, 14, 0);
    rows->addLayout(top);
    rows->addWidget(m_tree, 1);

    connect(m_filter, &QLineEdit::textChanged, this, &SubjectList::fill);
    connect(m_filter, &QLineEdit::returnPressed, this, &SubjectList::chooseFirstOrAdd);
    connect(m_add, &QPushButton::clicked, this, [this] {
        emit added(m_filter->text().simplified());
        m_filter->clear();
    });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_tree, signal, this, [this](const QTreeWidgetItem *item) {
            if (item->flags().testFlag(Qt::ItemIsSelectable))
                emit chosen(item->text(0));
        });
    }
}

void SubjectList::setStory(const StoryPtr &story)
{
    m_story = story;
    fill();
}

void SubjectList::fill()
{
    if (!m_story)
        return;
    const QString sought = m_filter->text().simplified();
    m_add->setVisible(!nameKey(sought).isEmpty() && !m_story->find(sought));
    QList<QStringList> rows;
    for (const Subject &subject : m_story->subjects) {
        if (!(QStringList(subject.name) + subject.otherNames).filter(sought, Qt::CaseInsensitive).isEmpty())
            rows.append({wording::subjectKindName(subject.kind), subject.name,
                         subject.facts.isEmpty() ? QString()
                                                 : tr("%Ln fact(s)", nullptr, int(subject.facts.size()))});
    }
    if (std::exchange(m_rows, rows) == rows)
        return;

    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    QString kind;
    for (const QStringList &row : std::as_const(rows)) {
        if (std::exchange(kind, row.first()) != row.first()) {
            auto *caption = new QTreeWidgetItem(m_tree, {kind.toUpper()});
            caption->setFlags(Qt::NoItemFlags);
            caption->setFont(0, fonts::controls(11, QFont::DemiBold));
            caption->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
        }
        auto *item = new QTreeWidgetItem(m_tree, row.sliced(1));
        item->setFont(1, fonts::controls(12));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_tree->verticalScrollBar()->setValue(scrolled);
}

void SubjectList::chooseFirstOrAdd()
{
    if (!m_rows.isEmpty())
        emit chosen(m_rows.first().at(1));
    else if (m_add->isVisible())
        m_add->click();
}

} // namespace stet
