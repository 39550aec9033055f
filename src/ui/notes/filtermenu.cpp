#include "ui/notes/filtermenu.h"

#include "review/notekinds.h"
#include "ui/widgets/controls.h"

namespace stet {

FilterMenu::FilterMenu(NoteActions &actions, QWidget *parent) : QMenu(parent), m_actions(actions)
{
    setObjectName("filterMenu");
    connect(this, &QMenu::aboutToShow, this, &FilterMenu::fill);
    connect(&actions.analysis(), &LiveAnalysis::changed, this,
            [this] { setOnlyThisChapter(m_actions.cardModel().filter().passage.has_value()); });
    // Queued, since a key moves the caret before the outline has followed it.
    connect(
        &actions.view(), &ProseView::cursorPositionChanged, this,
        [this] {
            const std::optional<Range> &passage = m_actions.cardModel().filter().passage;
            if (passage && passage->start != chapterAtCaret().start)
                setOnlyThisChapter(true);
        },
        Qt::QueuedConnection);
}

QString FilterMenu::summary() const
{
    const CardFilter &filter = m_actions.cardModel().filter();
    QStringList parts;
    if (!filter.noteIds.isEmpty())
        parts.append(tr("One point"));
    if (filter.passage)
        parts.append(tr("This chapter"));
    if (filter.kind)
        parts.append(filter.kind->isEmpty() ? tr("Other") : kindName(*filter.kind));
    if (!filter.hiddenAuthors.isEmpty())
        parts.append(tr("Some advisors"));
    if (filter.onlyMajor)
        parts.append(tr("Major"));
    if (parts.size() > 1)
        return tr("%n filter(s)", nullptr, int(parts.size()));
    return parts.value(0, tr("All notes"));
}

void FilterMenu::setOnlyThisChapter(bool isOnly)
{
    CardFilter filter = m_actions.cardModel().filter();
    filter.passage = isOnly ? std::optional(chapterAtCaret()) : std::nullopt;
    m_actions.cardModel().setFilter(filter);
}

void FilterMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const CardFilter &filter = m_actions.cardModel().filter();
    addAuthors();
    addSeparator();
    addChapters();
    addKinds();
    addSwitch(*this, tr("&Major Notes Only"), filter.onlyMajor,
              [](CardFilter &changed, bool isOn) { changed.onlyMajor = isOn; });
    addSeparator();
    for (const auto &[title, shown] :
         {std::pair(tr("&Dismissed Notes Instead"), CardFilter::Shown::Dismissed),
          std::pair(tr("Other &Settled Notes Instead"), CardFilter::Shown::Settled)}) {
        addSwitch(*this, title, filter.shown == shown, [wanted = shown](CardFilter &changed, bool isOn) {
            changed.shown = isOn ? wanted : CardFilter::Shown::Open;
        });
    }
    addAction(tr("Show &All Open Notes"), this, [this] {
        m_actions.cardModel().setFilter({});
    })->setEnabled(filter != CardFilter());
    addMutedKinds();
}

void FilterMenu::addAuthors()
{
    const CardFilter &filter = m_actions.cardModel().filter();
    QSet<QString> present = filter.hiddenAuthors;
    for (const TrackedNote &tracked : m_actions.cardModel().table().all())
        present.insert(tracked.note.author);
    QStringList authors = present.values();
    authors.sort();
    for (const QString &author : std::as_const(authors)) {
        addSwitch(*this, controls::literal(m_actions.authorOf(author).name),
                  !filter.hiddenAuthors.contains(author), [author](CardFilter &changed, bool isOn) {
                      if (isOn)
                          changed.hiddenAuthors.remove(author);
                      else
                          changed.hiddenAuthors.insert(author);
                  });
    }
}

void FilterMenu::addChapters()
{
    const std::optional<Range> &passage = m_actions.cardModel().filter().passage;
    addSwitch(*this, tr("&This Chapter Only"), passage.has_value(), [this](CardFilter &changed, bool isOn) {
        changed.passage = isOn ? std::optional(chapterAtCaret()) : std::nullopt;
    });
    QMap<qsizetype, std::pair<QString, int>>
        chapters; // By where they start: the heading, and the open notes.
    for (const TrackedNote &tracked : m_actions.cardModel().table().all()) {
        if (const OutlineEntry *chapter =
                tracked.isLive() ? chapterHolding(m_actions.analysis().outline(), tracked.note.range.start)
                                 : nullptr)
            chapters[chapter->range.start] = {chapter->heading,
                                              chapters.value(chapter->range.start).second + 1};
    }
    QMenu &menu = *addMenu(tr("&Chapter"));
    menu.setEnabled(!chapters.isEmpty());
    for (const auto &[start, chapter] : chapters.asKeyValueRange()) {
        menu.addAction(controls::literal(chapter.first) + u'\t' + locale().toString(chapter.second), this,
                       [this, position = start] {
                           m_actions.view().select({position, position});
                           setOnlyThisChapter(true);
                       });
    }
}

void FilterMenu::addKinds()
{
    const std::optional<QString> &chosen = m_actions.cardModel().filter().kind;
    QMap<QString, int> counts;
    for (const TrackedNote &tracked : m_actions.cardModel().table().all())
        counts[tracked.note.kind()] += int(tracked.note.state == NoteState::Open);
    QStringList kinds = counts.keys();
    std::ranges::stable_sort(kinds, std::greater(), [&](const QString &kind) { return counts.value(kind); });
    QMenu &menu = *addMenu(tr("&Kind"));
    addSwitch(menu, tr("All Kinds"), !chosen, [](CardFilter &changed, bool) { changed.kind.reset(); });
    for (const QString &kind : std::as_const(kinds)) {
        addSwitch(menu,
                  controls::literal(kind.isEmpty() ? tr("Other") : kindName(kind)) + u'\t'
                      + locale().toString(counts.value(kind)),
                  chosen == kind, [kind](CardFilter &changed, bool isOn) {
                      changed.kind = isOn ? std::optional(kind) : std::nullopt;
                  });
    }
}

void FilterMenu::addMutedKinds()
{
    MutedKinds &muted = m_actions.mutedKinds();
    if (!muted.all().isEmpty())
        addSeparator();
    for (const QString &kind : muted.all())
        addAction(tr("Raise “%1” Again").arg(controls::literal(kindName(kind))), this,
                  [&muted, kind] { muted.keep(kind); });
}

void FilterMenu::addSwitch(QMenu &menu, const QString &title, bool isOn,
                           std::function<void(CardFilter &, bool)> change)
{
    QAction *action = menu.addAction(title, this, [this, change = std::move(change)](bool checked) {
        CardFilter filter = m_actions.cardModel().filter();
        change(filter, checked);
        m_actions.cardModel().setFilter(filter);
    });
    action->setCheckable(true);
    action->setChecked(isOn);
}

Range FilterMenu::chapterAtCaret() const
{
    return m_actions.analysis().chapterMeantAt(m_actions.view().selection().start);
}

} // namespace stet
