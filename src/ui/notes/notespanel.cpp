#include "ui/notes/notespanel.h"

#include "review/notekinds.h"
#include "ui/notes/cardlist.h"
#include "ui/notes/reviewprogressbar.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>

namespace stet {

NotesPanel::NotesPanel(NoteActions &actions, ReviewController &reviewController, Clock &clock)
    : m_actions(actions),
      m_reviewController(reviewController),
      m_filterMenu(new QMenu(this)),
      m_filter(controls::menuButton(m_filterMenu, "quiet")),
      m_letter(controls::button(tr("Read the editorial letter"))),
      m_moreRow(new QWidget),
      m_moreText(controls::paragraph({}, "muted")),
      m_count(controls::label({}, "muted")),
      m_empty(controls::paragraph({}, "muted")),
      m_cards(new CardList(actions))
{
    setFocusProxy(m_cards);
    m_count->setFont(fonts::controls(12));
    m_filter->setFont(fonts::controls(12));
    m_filter->setAccessibleName(tr("Filter notes"));
    m_empty->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_empty->setContentsMargins(36, 48, 36, 0);

    auto *head = new QHBoxLayout;
    head->setContentsMargins(16, 6, 8, 6);
    head->addWidget(m_count, 1);
    head->addWidget(m_filter);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ReviewProgressBar(reviewController, clock));
    auto *letterRow = new QHBoxLayout;
    letterRow->setContentsMargins(14, 0, 14, 0);
    letterRow->addWidget(m_letter);
    m_letter->setObjectName("letterButton");
    m_letter->hide();
    connect(m_letter, &QPushButton::clicked, this, &NotesPanel::letterWanted);
    column->addLayout(letterRow);
    column->addLayout(head);
    column->addWidget(m_empty);
    column->addWidget(m_cards, 1);

    QPushButton *more = controls::button(tr("More"));
    more->setToolTip(tr("Ask them for new points only"));
    connect(more, &QPushButton::clicked, this, &NotesPanel::moreWanted);
    m_moreText->setFont(fonts::controls(12));
    auto *moreRow = new QHBoxLayout(m_moreRow);
    moreRow->setContentsMargins(16, 8, 14, 10);
    moreRow->setSpacing(10);
    moreRow->addWidget(m_moreText, 1);
    moreRow->addWidget(more);
    m_moreRow->hide();
    column->addWidget(m_moreRow);

    const auto scheduleRefresh = [this] {
        if (!std::exchange(m_isRefreshDue, true))
            QMetaObject::invokeMethod(this, &NotesPanel::refresh, Qt::QueuedConnection);
    };
    connect(m_filterMenu, &QMenu::aboutToShow, this, &NotesPanel::fillFilterMenu);
    connect(&actions.cardModel(), &CardModel::changed, this, scheduleRefresh);
    connect(&reviewController, &ReviewController::runningChanged, this, scheduleRefresh);
    connect(&reviewController, &ReviewController::finished, this,
            [this](const ReviewResult &result) { m_hasReviewed = result.isComplete; });
    refresh();
}

void NotesPanel::openFilterMenu()
{
    m_filterMenu->popup(m_filter->mapToGlobal(m_filter->rect().bottomLeft()));
}

void NotesPanel::setHasLetter(bool hasLetter)
{
    m_letter->setVisible(hasLetter);
}

void NotesPanel::offerMore(const QString &text)
{
    m_moreText->setText(text);
    m_moreRow->setVisible(!text.isEmpty());
}

void NotesPanel::refresh()
{
    m_isRefreshDue = false;
    const CardFilter &filter = m_actions.cardModel().filter();
    const bool isEmpty = m_actions.cardModel().cards().isEmpty();
    m_count->setText(summary());
    const QString authors = filter.hiddenAuthors.isEmpty() ? tr("All advisors") : tr("Some advisors");
    m_filter->setText(filter.onlyMajor ? tr("%1 · major").arg(authors) : authors);
    m_filter->setVisible(!m_actions.cardModel().table().all().empty() || filter != CardFilter());
    m_empty->setText(emptyMessage());
    m_empty->setVisible(isEmpty);
}

void NotesPanel::fillFilterMenu()
{
    m_filterMenu->clear();
    const CardFilter &filter = m_actions.cardModel().filter();
    QSet<QString> present = filter.hiddenAuthors;
    for (const TrackedNote &tracked : m_actions.cardModel().table().all())
        present.insert(tracked.note.author);
    QStringList authors = present.values();
    authors.sort();
    for (const QString &author : std::as_const(authors)) {
        addFilterSwitch(controls::literal(m_actions.authorOf(author).name),
                        !filter.hiddenAuthors.contains(author), [author](CardFilter &changed, bool isOn) {
                            if (isOn)
                                changed.hiddenAuthors.remove(author);
                            else
                                changed.hiddenAuthors.insert(author);
                        });
    }
    m_filterMenu->addSeparator();
    addFilterSwitch(tr("&Major Notes Only"), filter.onlyMajor,
                    [](CardFilter &changed, bool isOn) { changed.onlyMajor = isOn; });
    for (const auto &[title, shown] :
         {std::pair(tr("&Dismissed Notes Instead"), CardFilter::Shown::Dismissed),
          std::pair(tr("Other &Settled Notes Instead"), CardFilter::Shown::Settled)}) {
        addFilterSwitch(title, filter.shown == shown, [wanted = shown](CardFilter &changed, bool isOn) {
            changed.shown = isOn ? wanted : CardFilter::Shown::Open;
        });
    }
    m_filterMenu->addAction(tr("Show &All Open Notes"), this, [this] { m_actions.cardModel().setFilter({}); })
        ->setEnabled(filter != CardFilter());
    addMutedKinds();
}

void NotesPanel::addMutedKinds()
{
    MutedKinds &muted = m_actions.mutedKinds();
    if (!muted.all().isEmpty())
        m_filterMenu->addSeparator();
    for (const QString &kind : muted.all())
        m_filterMenu->addAction(tr("Raise “%1” Again").arg(controls::literal(kindName(kind))), this,
                                [&muted, kind] { muted.keep(kind); });
}

void NotesPanel::addFilterSwitch(const QString &title, bool isOn,
                                 std::function<void(CardFilter &, bool)> change)
{
    QAction *action = m_filterMenu->addAction(title, this, [this, change = std::move(change)](bool checked) {
        CardFilter filter = m_actions.cardModel().filter();
        change(filter, checked);
        m_actions.cardModel().setFilter(filter);
    });
    action->setCheckable(true);
    action->setChecked(isOn);
}

QString NotesPanel::summary() const
{
    int notes = 0;
    int discussions = 0;
    for (const Card &card : m_actions.cardModel().cards()) {
        // A withdrawn note lingers among the open ones.
        if (card.kind == Card::Kind::Settled
            && m_actions.cardModel().filter().shown == CardFilter::Shown::Open)
            continue;
        notes += int(card.noteIds.size());
        discussions += !card.replies.isEmpty();
    }
    if (m_actions.cardModel().filter().shown == CardFilter::Shown::Dismissed)
        return tr("%Ln dismissed", nullptr, notes);
    if (m_actions.cardModel().filter().shown == CardFilter::Shown::Settled)
        return tr("%Ln settled", nullptr, notes);
    if (notes == 0)
        return {};
    const QString open = tr("%Ln open", nullptr, notes);
    return discussions == 0 ? open : tr("%1 · %Ln discussion(s)", nullptr, discussions).arg(open);
}

QString NotesPanel::emptyMessage() const
{
    if (m_actions.cardModel().filter() != CardFilter())
        return tr("No notes pass this filter.");
    if (m_reviewController.isRunning())
        return tr("Notes will appear here as they arrive. You can keep writing.");
    if (!m_actions.cardModel().table().all().empty())
        return tr("Every note is settled.");
    if (m_hasReviewed)
        return tr("The advisors have nothing to add.");
    return tr("Choose your advisors and press Review.\n\nTheir notes appear here, and on the words that they "
              "are about.\nNothing changes until you accept it.");
}

} // namespace stet
