#include "ui/outline/outlinepanel.h"

#include "ui/outline/castlist.h"
#include "ui/widgets/controls.h"

#include <QMenu>
#include <QVBoxLayout>

namespace stet {

OutlinePanel::OutlinePanel(Book &book)
    : Surface(&Colours::side),
      m_binder(book),
      m_model(book, m_binder),
      m_tree(new BinderTree(m_model)),
      m_otherFiles(new OtherFiles(book, m_binder))
{
    setFocusProxy(m_tree);
    QLabel *caption = controls::label(tr("OUTLINE"), "caption");
    caption->setContentsMargins(18, 16, 0, 8);
    QLabel *empty = controls::paragraph(
        book.analysis().syntax() == Syntax::Fountain
            ? tr("Scenes appear here. Begin a line with INT. or EXT. to make one.")
            : tr("Chapters appear here. Begin a line with # to make a heading, or write “Chapter 1”."),
        "muted");
    empty->setContentsMargins(18, 0, 16, 0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(caption);
    column->addWidget(empty);
    column->addWidget(m_tree, 1);
    column->addWidget(m_otherFiles);
    column->addWidget(makeCastSection(book.overview()));

    const auto showIfEmpty = [this, empty] { empty->setVisible(m_model.rowCount() == 0); };
    connect(&m_model, &QAbstractItemModel::modelReset, this, showIfEmpty);
    connect(m_tree, &BinderTree::chosen, this, &OutlinePanel::chosen);
    showIfEmpty();
    followCaret(0);
}

QWidget *OutlinePanel::makeCastSection(LiveOverview &overview)
{
    auto *section = new QWidget;
    auto *cast = new CastList(overview);
    auto *menu = new QMenu(section);
    connect(menu, &QMenu::aboutToShow, cast, [cast, menu] { cast->fillMenu(*menu); });
    QPushButton *correct = controls::menuButton(menu, "quiet");
    correct->setText(tr("Edit"));
    correct->setAccessibleName(tr("Edit the cast"));

    auto *head = new QHBoxLayout;
    head->setContentsMargins(18, 8, 6, 2);
    head->addWidget(controls::label(tr("CAST"), "caption"), 1);
    head->addWidget(correct);
    auto *column = new QVBoxLayout(section);
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(0);
    column->addWidget(controls::rule());
    column->addLayout(head);
    column->addWidget(cast);

    // Each click goes on to the next of their chapters.
    connect(cast, &CastList::chosen, this, [this, &overview](const CastMember &member) {
        const auto next = member.chapters.upperBound(overview.chapterAt(m_caret));
        if (!member.chapters.isEmpty())
            emit chosen(
                overview.startOf(next == member.chapters.end() ? member.chapters.firstKey() : next.key()));
    });
    return section;
}

void OutlinePanel::followCaret(qsizetype position)
{
    m_caret = position;
    m_tree->followCaret(position);
}

} // namespace stet
