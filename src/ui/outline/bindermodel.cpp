#include "ui/outline/bindermodel.h"

#include "ui/outline/outlinerows.h"
#include "ui/widgets/controls.h"
#include "workspace/controllers/storycontroller.h"

#include <QMimeData>

namespace stet {

namespace {

const QString rowMimeType = "application/x-stet-binder-row";

} // namespace

BinderModel::BinderModel(Book &book, Binder &binder) : m_book(book), m_binder(binder)
{
    connect(&book.analysis(), &LiveAnalysis::changed, this, &BinderModel::reload);
    connect(&book.cardModel(), &CardModel::changed, this, [this] {
        if (const int rows = rowCount())
            emit dataChanged(index(0, 0), index(rows - 1, 0), {outlinerows::NotesRole});
    });
    // The story reads the store, which waits until the text is on screen.
    connect(&book.record(), &BookRecord::loaded, this,
            [this] { connect(&m_book.story(), &StoryController::changed, this, &BinderModel::reload); });
    reload();
}

QModelIndex BinderModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return indexOfNode(
        (parent.isValid() ? m_nodes[qsizetype(parent.internalId())] : m_nodes.last()).children[row]);
}

QModelIndex BinderModel::parent(const QModelIndex &index) const
{
    return index.isValid() ? indexOfNode(m_nodes[qsizetype(index.internalId())].parent) : QModelIndex();
}

int BinderModel::rowCount(const QModelIndex &parent) const
{
    return int(m_nodes.value(parent.isValid() ? qsizetype(parent.internalId()) : m_nodes.size() - 1)
                   .children.size());
}

QVariant BinderModel::data(const QModelIndex &index, int role) const
{
    const auto at = qsizetype(index.internalId());
    if (!index.isValid() || at >= m_binder.rows().size())
        return {}; // A view may ask while the model is being reset.
    const BinderRow &row = m_binder.rows()[at];
    const QString &synopsis = row.synopsis.isEmpty() ? m_nodes[at].summary : row.synopsis;
    const FileSpan file = m_book.document().files().value(row.file);
    const bool isUnread = file.entry.isFile() && !file.hasText;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return row.heading;
    case Qt::ToolTipRole:
        return controls::plainTip(QStringList{row.heading, file.entry.isFile() ? file.entry.path : QString(),
                                              titleOf(row.status), synopsis}
                                      .join(u'\n')
                                      .split(u'\n', Qt::SkipEmptyParts)
                                      .join(u'\n'));
    case Qt::AccessibleDescriptionRole:
        return QStringList{tr("%Ln word(s)", nullptr, int(row.words)),
                           tr("%Ln open note(s)", nullptr, openNotesIn(row.range)), titleOf(row.status),
                           synopsis}
            .join(u", ");
    case outlinerows::DepthRole:
        return row.depth - m_skipped;
    case outlinerows::NumberRole:
        return m_nodes[at].number;
    case outlinerows::FigureRole:
        return isUnread ? tr("not read") : QLocale().toString(row.words);
    case outlinerows::NotesRole:
        return openNotesIn(row.range);
    case outlinerows::StatusRole:
        return int(row.status);
    case outlinerows::SynopsisRole:
        return synopsis;
    case outlinerows::IsMinorRole:
        return row.isScene || isUnread;
    default:
        return {};
    }
}

Qt::ItemFlags BinderModel::flags(const QModelIndex &index) const
{
    const std::optional<BinderRow> row = rowOf(index);
    if (!row)
        return Qt::ItemIsDropEnabled;
    const Qt::ItemFlags common = QAbstractItemModel::flags(index) | Qt::ItemIsDragEnabled;
    return row->isScene ? common : common | Qt::ItemIsEditable | Qt::ItemIsDropEnabled;
}

bool BinderModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const std::optional<BinderRow> row = rowOf(index);
    if (!row || role != Qt::EditRole)
        return false;
    later([=, this] { return m_binder.rename(*row, value.toString()); });
    return true;
}

QStringList BinderModel::mimeTypes() const
{
    return {rowMimeType};
}

QMimeData *BinderModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    data->setData(rowMimeType, QByteArray::number(indexes.value(0).internalId()));
    return data;
}

bool BinderModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int row, int,
                                  const QModelIndex &parent) const
{
    return dropOf(data, row, parent).has_value();
}

bool BinderModel::dropMimeData(const QMimeData *data, Qt::DropAction, int row, int, const QModelIndex &parent)
{
    const std::optional<Drop> drop = dropOf(data, row, parent);
    if (drop)
        later([=, this] { return m_binder.move(drop->row, drop->target, drop->place); });
    return drop.has_value();
}

std::optional<BinderRow> BinderModel::rowOf(const QModelIndex &index) const
{
    const auto at = qsizetype(index.internalId());
    return index.isValid() && at < m_binder.rows().size() ? std::optional(m_binder.rows()[at]) : std::nullopt;
}

QModelIndex BinderModel::indexAt(qsizetype position) const
{
    const BinderRows &rows = m_binder.rows();
    const auto next =
        std::ranges::partition_point(rows, [=](const BinderRow &row) { return row.range.start <= position; });
    return indexOfNode(next - rows.begin() - 1);
}

QString BinderModel::titleOf(Progress status)
{
    return std::array{tr("Draft"), tr("Revised"), tr("Done")}[size_t(status)];
}

void BinderModel::reload()
{
    const BinderRows &rows = m_binder.rows();
    m_skipped = int(rows.size() > 1 && std::ranges::count(rows, 0, &BinderRow::depth) == 1
                    && rows.first().file < 0 && !rows.first().isChapter);
    const QList<Node> nodes = makeNodes();
    const auto shapeOf = [](const Node &node) { return std::pair(node.parent, node.isTall); };
    if (std::ranges::equal(nodes, std::as_const(m_nodes), {}, shapeOf, shapeOf)) {
        m_nodes = nodes;
        if (const int count = rowCount())
            emit dataChanged(index(0, 0), index(count - 1, 0));
    } else {
        beginResetModel();
        m_nodes = nodes;
        endResetModel();
    }
}

QList<BinderModel::Node> BinderModel::makeNodes() const
{
    const BinderRows &rows = m_binder.rows();
    // A printed number beats a chapter's place, and in prose it is a part of the heading already.
    const bool isNumbered =
        std::ranges::any_of(rows, [](const BinderRow &row) { return row.isChapter && !row.label.isEmpty(); });
    const bool isScript = m_book.analysis().syntax() == Syntax::Fountain;
    QList<Node> nodes(rows.size() + 1);
    QList<qsizetype> open;
    int chapters = 0;
    for (qsizetype i = m_skipped; i < rows.size(); ++i) {
        const BinderRow &row = rows[i];
        open.resize(std::min<qsizetype>(open.size(), row.depth - m_skipped));
        QList<qsizetype> &siblings = nodes[open.isEmpty() ? rows.size() : open.last()].children;
        Node &node = nodes[i];
        node.parent = open.isEmpty() ? -1 : open.last();
        node.place = int(siblings.size());
        siblings.append(i);
        open.append(i);
        if (row.isChapter && (!isNumbered || isScript))
            node.number = isNumbered ? row.label : QString::number(++chapters);
        if (row.isChapter && row.synopsis.isEmpty() && m_book.record().isLoaded())
            node.summary = m_book.story().summaryOf(row.range).simplified();
        node.isTall = !row.synopsis.isEmpty() || !node.summary.isEmpty();
    }
    return nodes;
}

QModelIndex BinderModel::indexOfNode(qsizetype node) const
{
    return node < m_skipped || node >= m_nodes.size() - 1
               ? QModelIndex()
               : createIndex(m_nodes[node].place, 0, quintptr(node));
}

int BinderModel::openNotesIn(Range range) const
{
    const CardModel &cards = m_book.cardModel();
    int count = 0;
    for (const qsizetype card : cards.liveCardsIn(range))
        count += int(cards.cards()[card].noteIds.size());
    return count;
}

std::optional<BinderModel::Drop> BinderModel::dropOf(const QMimeData *data, int row,
                                                     const QModelIndex &parent) const
{
    const std::optional<BinderRow> dragged = rowOf(indexOfNode(data->data(rowMimeType).toLongLong()));
    if (!dragged || !data->hasFormat(rowMimeType))
        return {};
    using enum Binder::Place;
    const int at = row < 0 && !parent.isValid() ? rowCount() : row;
    const QList<std::pair<QModelIndex, Binder::Place>> readings =
        at < 0 ? QList{std::pair(parent, Into)}
               : QList{std::pair(index(at, 0, parent), Before), std::pair(index(at - 1, 0, parent), After)};
    for (const auto &[aim, place] : readings) {
        if (const std::optional<BinderRow> target = rowOf(aim);
            target && m_binder.canMove(*dragged, *target, place))
            return Drop{*dragged, *target, place};
    }
    return {};
}

/// The change resets the model, which the view must not meet in the middle of a drop or an edit.
void BinderModel::later(const std::function<Binder::Position()> &change)
{
    const auto run = [this, change] {
        if (const Binder::Position position = change())
            emit changedAt(*position);
    };
    QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
}

} // namespace stet
