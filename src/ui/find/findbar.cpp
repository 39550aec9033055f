#include "ui/find/findbar.h"

#include "ui/theme/colours.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui_findbar.h"

#include <QKeyEvent>
#include <QPainter>

namespace stet {

using namespace std::chrono_literals;

FindBar::FindBar(Book &book, ProseView &view, Clock &clock)
    : m_ui(std::make_unique<Ui::FindBar>()),
      m_book(book),
      m_view(view),
      m_pause(clock, 250ms, 2s, [this] { searchThen([] {}); })
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_StyledBackground);
    m_ui->previous->setIcon(icon("chevron-up"));
    m_ui->next->setIcon(icon("chevron-down"));
    m_ui->close->setIcon(icon("x-lg"));
    view.addDecoration(this);

    const auto searchAfresh = [this] { searchThen([this] { selectMatch(m_view.selection().start, 1); }); };
    connect(m_ui->pattern, &QLineEdit::textEdited, this, searchAfresh);
    for (QPushButton *option : {m_ui->matchCase, m_ui->wholeWords, m_ui->regularExpression})
        connect(option, &QPushButton::toggled, this, searchAfresh);
    connect(m_ui->previous, &QPushButton::clicked, this, [this] { findNext(-1); });
    connect(m_ui->next, &QPushButton::clicked, this, [this] { findNext(1); });
    connect(m_ui->close, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_ui->replace, &QPushButton::clicked, this, &FindBar::replace);
    connect(m_ui->replaceAll, &QPushButton::clicked, this, &FindBar::replaceAll);
    connect(&book.document(), &Document::edited, this, &FindBar::follow);
}

FindBar::~FindBar() = default;

void FindBar::open(Mode mode)
{
    constexpr qsizetype longestStart = 100;
    const QStringView selected = m_view.selection().of(m_book.text());
    if (!selected.isEmpty() && selected.size() <= longestStart && !selected.contains(u'\n')
        && selectedMatch() < 0)
        m_ui->pattern->setText(m_ui->regularExpression->isChecked() ? QRegularExpression::escape(selected)
                                                                    : selected.toString());
    m_ui->replaceRow->setVisible(mode == Mode::Replace);
    show();
    m_ui->pattern->setFocus();
    m_ui->pattern->selectAll();
    searchThen([] {});
}

void FindBar::findNext(int direction)
{
    if (isHidden())
        open(Mode::Find);
    searchThen([this, direction] {
        selectMatch(m_view.selection().start + int(direction > 0 && selectedMatch() >= 0), direction);
    });
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (m_ui->replacement->hasFocus())
        replace();
    else
        findNext(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
}

void FindBar::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_search.reset();
    m_pause.stop();
    m_matches.clear();
    m_view.viewport()->update();
    m_view.setFocus();
}

void FindBar::paint(QPainter &painter, const ProseView &view, Range visible) const
{
    auto match = std::ranges::partition_point(
        m_matches, [=](const Edit &each) { return each.range.end < visible.start; });
    for (; match != m_matches.end() && match->range.start <= visible.end; ++match) {
        for (const LineBox &box : view.boxesOf(match->range))
            painter.fillRect(box.rect.adjusted(0, 3, 0, -3), Colours::of(view.palette()).sharedFill);
    }
}

void FindBar::searchThen(std::function<void()> then)
{
    const SearchQuery query{m_ui->pattern->text(), m_ui->replacement->text(), m_ui->matchCase->isChecked(),
                            m_ui->wholeWords->isChecked(), m_ui->regularExpression->isChecked()};
    m_pause.stop();
    m_search = inBackground<Edits>([query, text = m_book.text()] {
        return search(text, query).map([files = findFiles(text)](Edits matches) {
            matches.removeIf([&](const Edit &match) { return !liesInOneFile(files, match.range); });
            return matches;
        });
    });
    m_search->onFinished(this, [this, then = std::move(then)](const Result<Edits> &found) {
        m_matches = found.value_or(Edits());
        m_view.viewport()->update();
        controls::restyle(*m_ui->count, "role", found ? QString("muted") : QString("error"));
        if (!found) {
            m_ui->count->setText(found.error().message);
            return;
        }
        showCount();
        then();
    });
}

void FindBar::follow(const Edits &edits)
{
    if (isHidden())
        return;
    m_search.reset(); // Its matches would be in the older text.
    const RangeMapper mapper(edits);
    for (Edit &match : m_matches)
        match.range = mapper.map(match.range);
    m_pause.poke();
}

void FindBar::selectMatch(qsizetype from, int direction)
{
    if (m_matches.isEmpty())
        return;
    const qsizetype ahead =
        std::ranges::partition_point(std::as_const(m_matches),
                                     [=](const Edit &each) { return each.range.start < from; })
        - m_matches.cbegin();
    m_view.select(m_matches.at((ahead - int(direction < 0) + m_matches.size()) % m_matches.size()).range);
    showCount();
}

void FindBar::showCount()
{
    const qsizetype selected = selectedMatch();
    if (m_ui->pattern->text().isEmpty())
        m_ui->count->clear();
    else if (selected >= 0)
        m_ui->count->setText(tr("%L1 of %L2").arg(selected + 1).arg(m_matches.size()));
    else
        m_ui->count->setText(m_matches.isEmpty() ? tr("Not found") : tr("%L1 found").arg(m_matches.size()));
}

void FindBar::replace()
{
    searchThen([this] {
        // The first press only shows what the next would replace.
        qsizetype from = m_view.selection().start;
        if (const qsizetype selected = selectedMatch(); selected >= 0) {
            const Edit match = m_matches.at(selected);
            m_book.document().change(tr("Replace"), {match});
            from = match.rangeAfter().end + int(match.range.isEmpty());
        }
        searchThen([this, from] { selectMatch(from, 1); });
    });
}

void FindBar::replaceAll()
{
    searchThen([this] {
        const Edits matches = std::exchange(m_matches, {});
        m_book.changeInBulk(tr("Replace All"), matches);
        searchThen([this, count = matches.size()] { m_ui->count->setText(tr("%L1 replaced").arg(count)); });
    });
}

qsizetype FindBar::selectedMatch() const
{
    const auto match = std::ranges::lower_bound(m_matches, m_view.selection(), {}, &Edit::range);
    return match != m_matches.end() && match->range == m_view.selection() ? match - m_matches.begin() : -1;
}

} // namespace stet
