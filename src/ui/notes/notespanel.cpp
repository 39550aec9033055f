#include "ui/notes/notespanel.h"

#include "ui/notes/cardlist.h"
#include "ui/notes/filtermenu.h"
#include "ui/notes/reviewprogressbar.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace stet {

NotesPanel::NotesPanel(NoteActions &actions, ReviewController &reviewController, Clock &clock)
    : m_actions(actions),
      m_reviewController(reviewController),
      m_filterMenu(new FilterMenu(actions, this)),
      m_filter(controls::menuButton(m_filterMenu, "quiet")),
      m_searchButton(controls::iconButton("search", tr("Search the notes"))),
      m_search(new QLineEdit),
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
    head->addWidget(m_searchButton);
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
    auto *searchRow = new QHBoxLayout;
    searchRow->setContentsMargins(14, 0, 14, 0);
    searchRow->addWidget(m_search);
    m_search->setObjectName("noteSearch");
    m_search->setAccessibleName(m_searchButton->accessibleName());
    m_search->setPlaceholderText(tr("Words in a note or its passage"));
    m_search->hide();
    column->addLayout(searchRow);
    connect(m_searchButton, &QPushButton::clicked, this, &NotesPanel::openSearch);
    connect(m_search, &QLineEdit::returnPressed, m_cards, [this] {
        m_cards->setFocus();
        m_actions.step(1);
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &words) {
        CardFilter filter = m_actions.cardModel().filter();
        filter.words = words.simplified();
        m_actions.cardModel().setFilter(filter);
    });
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

void NotesPanel::openSearch()
{
    m_search->show();
    m_search->selectAll();
    m_search->setFocus();
}

void NotesPanel::toggleThisChapter()
{
    m_filterMenu->setOnlyThisChapter(!m_actions.cardModel().filter().passage);
}

void NotesPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel) && m_search->hasFocus()) {
        m_search->clear();
        m_search->hide();
    }
    event->ignore(); // The keyboard then goes back to the text.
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
    m_filter->setText(controls::literal(m_filterMenu->summary()));
    m_filter->setVisible(!m_actions.cardModel().table().all().empty() || filter != CardFilter());
    m_searchButton->setVisible(!m_filter->isHidden());
    if (filter.words != m_search->text().simplified())
        m_search->setText(filter.words);
    m_search->setVisible(!filter.words.isEmpty() || m_search->hasFocus());
    m_empty->setText(emptyMessage());
    m_empty->setVisible(isEmpty);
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
