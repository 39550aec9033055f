#include "ui/statistics/statisticspanel.h"

#include "ui_statisticspanel.h"

#include <numeric>

namespace stet {

StatisticsPanel::StatisticsPanel(ProseView &view, Book &book)
    : m_ui(std::make_unique<Ui::StatisticsPanel>()),
      m_view(view),
      m_document(book.document()),
      m_live(book.document(), book.analysis(), book.checkSettings())
{
    m_ui->setupUi(this);
    // A scroll area paints its own background, over that of the side panel.
    m_ui->content->setAutoFillBackground(false);
    m_ui->area->viewport()->setAutoFillBackground(false);
    m_ui->figures->hide();
    m_ui->emptyLabel->hide();
    setFocusProxy(m_ui->chart);
    connect(m_ui->chapterButton, &QPushButton::clicked, this,
            [this] { setExtent(LiveStatistics::Scope::Chapter); });
    connect(m_ui->wholeButton, &QPushButton::clicked, this,
            [this] { setExtent(LiveStatistics::Scope::Whole); });
    connect(&m_live, &LiveStatistics::measured, this, &StatisticsPanel::showStatistics);
    connect(&view, &QPlainTextEdit::cursorPositionChanged, this, &StatisticsPanel::followCaret,
            Qt::QueuedConnection);
    connect(m_ui->chart, &SentenceChart::pointedAt, this, &StatisticsPanel::describeSentence);
    connect(m_ui->chart, &SentenceChart::chosen, this, [this](qsizetype index) {
        if (index < m_live.statistics().sentences.size())
            m_view.select(m_live.rangeOfSentence(index));
        describeSentence(index);
    });
}

StatisticsPanel::~StatisticsPanel() = default;

void StatisticsPanel::showEvent(QShowEvent *)
{
    setExtent(m_extent);
}

void StatisticsPanel::hideEvent(QHideEvent *)
{
    m_live.stop();
}

void StatisticsPanel::setExtent(LiveStatistics::Scope extent)
{
    m_extent = extent;
    m_live.start(extent, m_view.selection().start);
}

void StatisticsPanel::showStatistics()
{
    const Statistics &statistics = m_live.statistics();
    m_ui->emptyLabel->setVisible(statistics.words == 0);
    m_ui->figures->setVisible(statistics.words > 0);
    m_ui->chart->setSentences(statistics.sentences);
    if (statistics.words == 0)
        return;

    const auto minutes = int(statistics.readingTime().count());
    m_ui->words->setText(locale().toString(statistics.words));
    m_ui->sentences->setText(locale().toString(statistics.sentences.size()));
    m_ui->paragraphs->setText(locale().toString(statistics.paragraphs));
    m_ui->wordsPerSentence->setText(locale().toString(statistics.wordsPerSentence(), 'f', 1));
    m_ui->dialogue->setText(
        tr("%1%").arg(qRound(100.0 * double(statistics.dialogueWords) / double(statistics.words))));
    m_ui->readingTime->setText(minutes < 60 ? tr("%1 min").arg(minutes)
                                            : tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60));
    showReadability(statistics.readability);

    QStringList favourites;
    for (const WordUse &use : statistics.favouriteWords)
        favourites.append(tr("%1\u00A0×%L2").arg(use.word).arg(use.count));
    m_ui->favourites->setText(favourites.join(", "));
    m_ui->favourites->setVisible(!favourites.isEmpty());
    m_ui->favouritesCaption->setVisible(!favourites.isEmpty());
    m_ui->contentLayout->activate(); // The chart must have its width before it can say what a bar holds.
    describeSentence(-1);
    followCaret();
}

void StatisticsPanel::showReadability(const std::optional<Readability> &readability)
{
    m_ui->ease->setVisible(readability.has_value());
    if (!readability) {
        m_ui->easeDetail->setText(tr("Readability needs at least fifty words of English."));
        return;
    }
    // Flesch's own bands.
    const std::array<std::pair<int, QString>, 7> bands{{{90, tr("Very easy")},
                                                        {80, tr("Easy")},
                                                        {70, tr("Fairly easy")},
                                                        {60, tr("Plain")},
                                                        {50, tr("Fairly hard")},
                                                        {30, tr("Hard")},
                                                        {0, tr("Very hard")}}};
    const int ease = std::clamp(qRound(readability->ease), 0, 100);
    m_ui->ease->setText(
        std::ranges::find_if(bands, [=](const auto &band) { return ease >= band.first; })->second);
    m_ui->easeDetail->setText(tr("Flesch reading ease %1 of 100, US school grade %2. Both go by the length "
                                 "of words and sentences alone.")
                                  .arg(ease)
                                  .arg(std::max(1, qRound(readability->grade))));
}

void StatisticsPanel::followCaret()
{
    if (!isVisible())
        return;
    const Range selection = m_view.selection();
    m_live.moveCaret(selection.start);
    m_ui->chart->setCurrent(m_live.sentenceAt(std::midpoint(selection.start, selection.end)));
}

void StatisticsPanel::describeSentence(qsizetype index)
{
    const QList<SentenceLength> &sentences = m_live.statistics().sentences;
    if (index < 0 || index >= sentences.size()) {
        const auto perBar = int(m_ui->chart->sentencesPerBar());
        m_ui->sentence->setText(
            perBar == 1 ? tr("Click a bar to go to its sentence.")
                        : tr("Each bar is the longest of %n sentence(s). Click one.", nullptr, perBar));
        return;
    }
    constexpr qsizetype enoughToFillLine = 200;
    const QString opening =
        m_live.rangeOfSentence(index).of(m_document.text()).left(enoughToFillLine).toString().simplified();
    const QString line = tr("%n word(s): %1", nullptr, int(sentences.at(index).words)).arg(opening);
    m_ui->sentence->setText(
        m_ui->sentence->fontMetrics().elidedText(line, Qt::ElideRight, m_ui->sentence->width()));
}

} // namespace stet
