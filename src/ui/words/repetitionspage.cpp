#include "ui/words/repetitionspage.h"

#include "base/backgroundjob.h"
#include "checks/language.h"
#include "ui/notes/excerpt.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTabBar>
#include <QTreeWidget>

namespace stet {

RepetitionsPage::RepetitionsPage(const WindowParts &parts)
    : m_parts(parts),
      m_tabs(new QTabBar),
      m_again(controls::button(tr("Count Again"), "quiet")),
      m_remark(controls::paragraph({}, "muted")),
      m_tree(new QTreeWidget)
{
    setObjectName("repetitionsPage");
    m_tabs->setAccessibleName(tr("Repetitions"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Words"));
    m_tabs->addTab(tr("Phrases"));
    m_tree->setProperty("role", "names");
    m_tree->setAccessibleName(tr("Repetitions"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setIndentation(0);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, 84);
    setFocusProxy(m_tree);

    auto *head = new QHBoxLayout;
    head->addWidget(m_tabs, 1);
    head->addWidget(m_again);
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins(16, 2, 8, 0);
    rows->addLayout(head);
    rows->addWidget(m_remark);
    rows->addWidget(m_tree, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &RepetitionsPage::fill);
    connect(m_again, &QPushButton::clicked, this, &RepetitionsPage::count);
    connect(&parts.book.document(), &Document::edited, m_again, &QWidget::show);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &RepetitionsPage::fillPlaces);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &RepetitionsPage::choose);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item) {
        item->setExpanded(!item->parent() && !item->isExpanded());
        choose(item);
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem *item) {
        if (item->parent())
            m_parts.editor.setFocus();
    });
}

void RepetitionsPage::showEvent(QShowEvent *)
{
    if (!m_trail || !m_trail->isEmpty())
        count();
}

void RepetitionsPage::count()
{
    m_tree->clear();
    m_lists = {};
    m_trail = std::make_unique<EditTrail>(m_parts.book.document());
    m_counting = inBackground<Lists>([analysis = m_parts.book.analysis().current(),
                                      chosen = m_parts.book.checkSettings().language()] {
        constexpr qsizetype most = 60;
        const Prose prose(analysis->manuscript());
        const QString detected = languageOf(prose, chosen);
        const QString language = detected.isEmpty() ? QString("en") : detected;
        return Lists{findOverusedWords(prose, language, most), findRepeatedPhrases(prose, language, most)};
    });
    m_counting->onFinished(this, [this](Result<Lists> lists) {
        m_lists = std::move(*lists);
        m_counting.reset();
        fill();
    });
    m_again->hide();
    fill();
}

void RepetitionsPage::fill()
{
    const QList<Repetition> &list = m_lists.at(size_t(m_tabs->currentIndex()));
    m_remark->setText(m_counting ? tr("Counting…") : tr("Nothing is repeated often enough to list."));
    m_remark->setVisible(list.isEmpty());
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    for (const Repetition &repetition : list) {
        auto *item = new QTreeWidgetItem(
            m_tree, {repetition.words, tr("%Ln time(s)", nullptr, int(repetition.places.size()))});
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        item->setFont(0, fonts::controls(13, QFont::Medium));
        item->setFont(1, fonts::controls(12));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void RepetitionsPage::fillPlaces(QTreeWidgetItem *item)
{
    constexpr qsizetype context = 14;
    if (item->parent() || item->childCount() > 0)
        return;
    for (const Range counted : repetitionOf(item).places) {
        const Range place = m_trail->map(counted);
        const OutlineEntry *chapter = chapterHolding(m_parts.book.analysis().outline(), place.start);
        auto *row = new QTreeWidgetItem(
            item, {"   " + Excerpt(m_parts.book.text(), place, {}, context).before().text.simplified(),
                   chapter ? chapter->heading : QString()});
        row->setFont(0, fonts::prose(13));
        row->setFont(1, fonts::controls(11));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void RepetitionsPage::choose(QTreeWidgetItem *item)
{
    if (QTreeWidgetItem *word = item ? item->parent() : nullptr)
        m_parts.editor.select(m_trail->map(repetitionOf(word).places.at(word->indexOfChild(item))));
}

const Repetition &RepetitionsPage::repetitionOf(QTreeWidgetItem *item) const
{
    return m_lists.at(size_t(m_tabs->currentIndex())).at(m_tree->indexOfTopLevelItem(item));
}

} // namespace stet
