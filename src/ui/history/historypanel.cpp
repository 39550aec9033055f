#include "ui/history/historypanel.h"

#include "ui/history/comparedialog.h"
#include "ui/theme/colours.h"
#include "ui/theme/fonts.h"
#include "ui_historypanel.h"

#include <QFileInfo>
#include <QPainter>
#include <QStyledItemDelegate>

namespace stet {
namespace {

constexpr int snapshotIdRole = Qt::UserRole;
constexpr int snapshotFileRole = Qt::UserRole + 1;

/// A title, with its accessible description in small print below.
class SnapshotDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {1, 50};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Colours &colours = Colours::of(option.palette);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colours.accent) : Qt::NoPen);
        painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? QBrush(colours.hover)
                                                                         : Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const QRect text = option.rect.adjusted(9, 8, -9, -8);
        painter->setFont(fonts::controls(13, QFont::Medium));
        painter->setPen(colours.text);
        painter->drawText(
            text, Qt::AlignTop,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, text.width()));
        painter->setFont(fonts::controls(12));
        painter->setPen(colours.muted);
        painter->drawText(text, Qt::AlignBottom, index.data(Qt::AccessibleDescriptionRole).toString());
        painter->restore();
    }
};

} // namespace

HistoryPanel::HistoryPanel(Book &book) : m_ui(std::make_unique<Ui::HistoryPanel>()), m_book(book)
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->snapshots);
    m_ui->snapshots->setItemDelegate(new SnapshotDelegate(this));
    m_ui->snapshots->viewport()->setAutoFillBackground(false);
    m_ui->snapshots->viewport()->setAttribute(Qt::WA_Hover);
    connect(m_ui->keep, &QPushButton::clicked, this, &HistoryPanel::keepNamedVersion);
    connect(m_ui->name, &QLineEdit::returnPressed, this, &HistoryPanel::keepNamedVersion);
    connect(m_ui->snapshots, &QListWidget::itemClicked, this, &HistoryPanel::compare);
    connect(m_ui->snapshots, &QListWidget::itemActivated, this, &HistoryPanel::compare);
    connect(&book.history(), &History::changed, this, &HistoryPanel::reload);
}

HistoryPanel::~HistoryPanel() = default;

void HistoryPanel::startNaming()
{
    m_ui->name->setFocus();
}

void HistoryPanel::showEvent(QShowEvent *)
{
    reload();
}

void HistoryPanel::reload()
{
    if (!isVisible())
        return;
    m_listing = m_book.history().list();
    m_listing->onFinished(this, [this](const Result<QList<Snapshot>> &snapshots) { fill(snapshots); });
}

void HistoryPanel::fill(const Result<QList<Snapshot>> &snapshots)
{
    m_ui->snapshots->clear();
    for (const Snapshot &snapshot : snapshots.value_or(QList<Snapshot>())) {
        auto *item = new QListWidgetItem(
            snapshot.file.isEmpty()
                ? titleOf(snapshot)
                : tr("%1 · %2").arg(QFileInfo(snapshot.file).completeBaseName(), titleOf(snapshot)),
            m_ui->snapshots);
        item->setData(snapshotFileRole, snapshot.file);
        const QDateTime taken = snapshot.taken.toLocalTime();
        const QString when = locale().toString(taken.date(), u"d MMM yyyy") + ", "
                             + locale().toString(taken.time(), QLocale::ShortFormat);
        item->setData(snapshotIdRole, snapshot.id);
        item->setData(Qt::AccessibleDescriptionRole,
                      tr("%1 · %Ln word(s)", nullptr, int(snapshot.words)).arg(when));
    }
}

void HistoryPanel::keepNamedVersion()
{
    m_book.history().take(Snapshot::Kind::Named, m_ui->name->text().simplified());
    m_ui->name->clear();
}

void HistoryPanel::compare(const QListWidgetItem *item)
{
    const QString title =
        tr("%1 · %2").arg(item->text(), item->data(Qt::AccessibleDescriptionRole).toString());
    m_loading = m_book.history().load(item->data(snapshotIdRole).toLongLong(),
                                      item->data(snapshotFileRole).toString());
    m_loading->onFinished(this, [this, title](const Result<QString> &text) {
        if (!text)
            return; // The store has said why.
        delete findChild<CompareDialog *>();
        auto *dialog = new CompareDialog(title,
                                         tr("What has changed since this version. Struck words were cut, and "
                                            "underlined words were added."),
                                         *text, m_book.text(), this);
        dialog->offerPassages(
            [this, compared = m_book.text(),
             trail = std::make_shared<EditTrail>(m_book.document())](Range range, const QString &words) {
                const Range now = trail->map(range);
                if (now.of(m_book.text()) != range.of(compared))
                    return false;
                m_book.history().restorePassage(now, words);
                return true;
            });
        dialog->addChoice(tr("Restore This Version"), [this, old = *text] { m_book.history().restore(old); });
        dialog->show();
    });
}

QString HistoryPanel::titleOf(const Snapshot &snapshot)
{
    if (!snapshot.name.isEmpty())
        return snapshot.name;
    return std::array{tr("Automatic"),
                      tr("Kept by you"),
                      tr("Before many changes at once"),
                      tr("Before restoring a version"),
                      tr("Before another program’s change"),
                      tr("Your side of a conflict"),
                      tr("The other program’s side of a conflict")}[size_t(snapshot.kind)];
}

} // namespace stet
