#include "ui/outline/chartspage.h"

#include "ui/editor/editor.h"
#include "ui/outline/chaptercharts.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sidepage.h"

#include <QScrollBar>

namespace stet {
namespace {

/// Its scroll bar always has its room, so that the columns stay in line with those of the chart above.
class PresencePage final : public SidePage {
public:
    explicit PresencePage(std::initializer_list<QWidget *> widgets)
    {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        widget()->layout()->setContentsMargins(14, 0, 3, 12);
        for (QWidget *each : widgets)
            column().addWidget(each);
    }
};

} // namespace

ChartsPage::ChartsPage(LiveOverview &overview, Editor &editor)
    : m_overview(overview),
      m_editor(editor),
      m_pacing(new PacingChart(overview)),
      m_presence(new PresenceChart(overview)),
      m_title(controls::label()),
      m_figures(controls::label({}, "muted")),
      m_castRemark(controls::paragraph({}, "muted"))
{
    m_title->setFont(fonts::controls(13, QFont::Medium));
    auto *head = new QVBoxLayout;
    head->setContentsMargins(14, 14, 14, 4);
    head->setSpacing(3);
    for (QLabel *label : {m_title, m_figures}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        head->addWidget(label);
    }
    head->addSpacing(12);
    head->addWidget(controls::label(tr("PACING"), "caption"));
    head->addSpacing(2);
    head->addWidget(m_pacing);
    head->addSpacing(8);
    head->addWidget(controls::label(tr("WHO APPEARS WHERE"), "caption"));

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(new PresencePage({m_presence, m_castRemark}), 1);
    for (QLabel *label : findChildren<QLabel *>())
        label->setIndent(5);
    setFocusProxy(m_pacing);

    for (ChapterChart *chart : {m_pacing, m_presence}) {
        connect(chart, &ChapterChart::chosen, this,
                [this](qsizetype chapter) { m_editor.goTo(m_overview.startOf(chapter)); });
        connect(chart, &ChapterChart::pointedAt, this, &ChartsPage::describe);
    }
    connect(&overview, &LiveOverview::changed, this, &ChartsPage::showOverview);
    connect(&editor, &Editor::cursorPositionChanged, this, &ChartsPage::showOverview);
}

void ChartsPage::showEvent(QShowEvent *)
{
    m_overview.setWatched(true);
    showOverview();
}

void ChartsPage::hideEvent(QHideEvent *)
{
    m_overview.setWatched(false);
}

void ChartsPage::showOverview()
{
    if (!isVisible())
        return;
    for (ChapterChart *chart : {m_pacing, m_presence})
        chart->setCurrent(m_overview.chapterAt(m_editor.selection().start));
    const qsizetype hidden = m_overview.cast().size() - PresenceChart::mostRows;
    m_castRemark->setText(m_overview.cast().isEmpty() ? tr("Characters appear here once they speak or act.")
                          : hidden > 0
                              ? tr("%Ln more, with smaller parts, are in the outline.", nullptr, int(hidden))
                              : QString());
    describe(-1);
}

void ChartsPage::describe(qsizetype chapter)
{
    const ChapterList &chapters = m_overview.chapters();
    if (chapter < 0)
        chapter = m_overview.chapterAt(m_editor.selection().start);
    if (chapter < 0) {
        m_title->setText(chapters.count(chapters.size()));
        m_figures->setText(chapters.size() == 0 ? tr("The charts fill as you write scenes.")
                                                : tr("Click a column to go there."));
        return;
    }
    const Pace &pace = m_overview.paces()[chapter];
    const auto people = std::ranges::count_if(
        m_overview.cast(), [=](const CastMember &member) { return member.chapters.contains(chapter); });
    m_title->setText(
        m_title->fontMetrics().elidedText(chapters.titleOf(chapter), Qt::ElideRight, width() - 36));
    m_figures->setText(QStringList{tr("%Ln word(s)", nullptr, int(pace.words)),
                                   tr("%1% dialogue").arg(pace.dialoguePercent()),
                                   tr("%L1 of the cast").arg(people)}
                           .join(" · "));
}

} // namespace stet
