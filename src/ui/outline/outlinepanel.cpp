#include "ui/outline/outlinepanel.h"

#include "ui/outline/castlist.h"
#include "ui/outline/outlinerows.h"
#include "ui/widgets/controls.h"

#include <QMenu>
#include <QVBoxLayout>

namespace stet {

OutlineModel::OutlineModel(const LiveAnalysis &analysis, const CardModel &cardModel)
    : m_analysis(analysis), m_cardModel(cardModel)
{
    connect(&analysis, &LiveAnalysis::changed, this, &OutlineModel::reload);
    connect(&cardModel, &CardModel::changed, this, &OutlineModel::reload);
    reload();
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (index.row() + m_skipped >= m_analysis.outline().size())
        return {}; // A view may ask while the model is being reset.
    const OutlineEntry &entry = entryAt(index.row());
    const auto openNotes = [&] {
        int count = 0;
        for (const qsizetype card : m_cardModel.liveCardsIn(entry.range))
            count += int(m_cardModel.cards()[card].noteIds.size());
        return count;
    };
    switch (role) {
    case Qt::DisplayRole:
        return entry.heading;
    case Qt::ToolTipRole:
        return controls::plainTip(entry.heading);
    case Qt::AccessibleDescriptionRole:
        return tr("%Ln word(s)", nullptr, int(entry.words)) + ", "
               + tr("%Ln open note(s)", nullptr, openNotes());
    case outlinerows::DepthRole:
        return entry.depth - m_skipped;
    case outlinerows::NumberRole:
        return m_numbers.value(index.row() + m_skipped);
    case outlinerows::FigureRole:
        return QLocale().toString(entry.words);
    case outlinerows::NotesRole:
        return openNotes();
    default:
        return {};
    }
}

qsizetype OutlineModel::startOf(const QModelIndex &index) const
{
    return entryAt(index.row()).range.start;
}

QModelIndex OutlineModel::indexAt(qsizetype position) const
{
    const QList<OutlineEntry> &outline = m_analysis.outline();
    const auto next = std::ranges::partition_point(
        outline, [=](const OutlineEntry &entry) { return entry.range.start <= position; });
    return index(int(next - outline.begin()) - 1 - m_skipped);
}

void OutlineModel::reload()
{
    const QList<OutlineEntry> &outline = m_analysis.outline();
    m_skipped = int(outline.size() > 1 && std::ranges::count(outline, 0, &OutlineEntry::depth) == 1);
    // A printed number beats a chapter's place, and in prose it is a part of the heading already.
    const bool isNumbered = std::ranges::any_of(
        outline, [](const OutlineEntry &entry) { return entry.isChapter && !entry.label.isEmpty(); });
    m_numbers.clear();
    for (int place = 0; const OutlineEntry &entry : outline) {
        if (entry.isChapter && !isNumbered)
            m_numbers.append(QString::number(++place));
        else
            m_numbers.append(entry.isChapter && m_analysis.syntax() == Syntax::Fountain ? entry.label
                                                                                        : QString());
    }
    if (const int rows = int(outline.size()) - m_skipped; rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0), index(rows - 1));
    }
}

OutlinePanel::OutlinePanel(const LiveAnalysis &analysis, const CardModel &cardModel, LiveOverview &overview)
    : Surface(&Colours::side), m_model(analysis, cardModel), m_list(new QListView)
{
    m_list->setObjectName("outline");
    m_list->setAccessibleName(tr("Outline"));
    m_list->setModel(&m_model);
    outlinerows::dress(*m_list);
    setFocusProxy(m_list);

    QLabel *caption = controls::label(tr("OUTLINE"), "caption");
    caption->setContentsMargins(18, 16, 0, 8);
    QLabel *empty = controls::paragraph(
        analysis.syntax() == Syntax::Fountain
            ? tr("Scenes appear here. Begin a line with INT. or EXT. to make one.")
            : tr("Chapters appear here. Begin a line with # to make a heading, or write “Chapter 1”."),
        "muted");
    empty->setContentsMargins(18, 0, 16, 0);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(caption);
    column->addWidget(empty);
    column->addWidget(m_list, 1);
    column->addWidget(makeCastSection(overview));

    const auto rowsChanged = [this, empty] {
        empty->setVisible(m_model.rowCount() == 0);
        followCaret(m_caret);
    };
    connect(&m_model, &QAbstractItemModel::modelReset, this, rowsChanged);
    // A click below the last row would take the mark off the caret's chapter.
    connect(
        m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
        [this] {
            if (QItemSelectionModel *rows = m_list->selectionModel(); !rows->hasSelection())
                rows->select(rows->currentIndex(), QItemSelectionModel::Select);
        },
        Qt::QueuedConnection);
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(m_list, signal, this,
                [this](const QModelIndex &index) { emit chosen(m_model.startOf(index)); });
    rowsChanged();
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
    if (const QModelIndex index = m_model.indexAt(position); index != m_list->currentIndex())
        m_list->setCurrentIndex(index);
}

} // namespace stet
