#include "workspace/livespelling.h"

#include "base/backgroundjob.h"
#include "checks/language.h"
#include "checks/rewording.h"
#include "text/characters.h"

namespace stet {

using namespace std::chrono_literals;

LiveSpelling::LiveSpelling(Document &document, const Structure &structure, Proofing &proofing,
                           Settings &settings, Clock &clock)
    : m_document(document),
      m_structure(structure),
      m_proofing(proofing),
      m_settings(settings),
      m_pause(clock, 150ms, 1s, [this] { catchUp(); })
{
    connect(&document, &Document::edited, this, &LiveSpelling::follow);
    connect(&structure, &Structure::changed, this, [this] { m_pause.poke(); }); // Prose may have become code.
    connect(&proofing, &Proofing::changed, this, &LiveSpelling::restart);
    settings.follow(liveSpellingSetting, this, [this](bool) { restart(); });
}

void LiveSpelling::watch(Range visible)
{
    if (m_visible && (m_checked.contains(visible) || m_visible->contains(visible)))
        return;
    m_visible = visible;
    m_pause.poke();
}

std::span<const Misspelling> LiveSpelling::misspellingsIn(Range range) const
{
    const auto first = std::ranges::partition_point(
        m_misspellings, [=](const Misspelling &each) { return each.range.end < range.start; });
    const auto last = std::ranges::partition_point(
        m_misspellings, [=](const Misspelling &each) { return each.range.start <= range.end; });
    return {first, last};
}

bool LiveSpelling::isSettled() const
{
    return m_proofing.isLoaded() && !m_pause.isPending() && !m_surveying && !m_checking;
}

JobPtr<QStringList> LiveSpelling::findReplacements(const Misspelling &misspelling) const
{
    return std::make_unique<BackgroundJob<QStringList>>([speller = m_survey.speller, misspelling] {
        return speller ? speller->replacements(misspelling) : QStringList();
    });
}

void LiveSpelling::replace(const Misspelling &misspelling, const QString &word)
{
    const QString &text = m_document.text();
    if (wholeOf(text).contains(misspelling.range)
        && plainForm(misspelling.range.of(text)) == misspelling.word)
        m_document.change(tr("Correct Spelling"),
                          {{misspelling.range, withApostrophesOf(text, misspelling.range, word)}});
}

LiveSpelling::Survey LiveSpelling::survey(const Manuscript &manuscript, const CheckOptions &options)
{
    Survey found{.language = languageOf(manuscript, options.language)};
    Result<Speller> speller = Speller::learn(Vocabulary(manuscript), found.language, options);
    // The first few words of a draft are too little to go on, and no reason to trouble the writer.
    constexpr qsizetype enoughToTell = 30;
    if (speller)
        found.speller = std::make_shared<const Speller>(std::move(*speller));
    else if (!options.language.isEmpty() || manuscript.words() >= enoughToTell)
        found.problem = speller.error();
    return found;
}

bool LiveSpelling::isOn() const
{
    return m_settings.get(liveSpellingSetting) && !m_settings.get(disabledRulesSetting).contains(u"spelling");
}

QList<Block> LiveSpelling::blocksIn(Range lines) const
{
    QList<Block> blocks;
    qsizetype start = 0;
    for (const QStringView line : lines.of(m_document.text()).tokenize(u'\n')) {
        const Range range{start, start + line.size()};
        start = range.end + 1;
        if (line.trimmed().isEmpty())
            continue;
        const Block *special = m_structure.specialBlockAt(lines.start + range.start);
        const Block::Kind kind = special ? special->kind : Block::Kind::Prose;
        const bool isWrapped = m_structure.wrapWidth() > 0 && !blocks.isEmpty() && blocks.last().kind == kind
                               && blocks.last().range.end + 1 == range.start;
        const Element usual = m_structure.syntax() == Syntax::Fountain ? Element::Action : Element::None;
        if (isWrapped)
            blocks.last().range.end = range.end;
        else
            blocks.append({.range = range, .kind = kind, .element = special ? special->element : usual});
    }
    return blocks;
}

void LiveSpelling::follow(const Edits &edits)
{
    const RangeMapper mapper(edits);
    std::erase_if(m_misspellings, [&](Misspelling &each) {
        const bool isTouched = mapper.touches(each.range);
        each.range = mapper.map(each.range);
        // A space or a comma typed beside a word leaves it as wrong as it was.
        const QString &text = m_document.text();
        return isTouched
               && (splitsWord(text, each.range.start) || splitsWord(text, each.range.end)
                   || plainForm(each.range.of(text)) != each.word);
    });
    m_checked = mapper.map(m_checked);
    if (m_visible)
        m_visible = mapper.map(*m_visible);
    for (const Edit &edit : edits)
        m_editedSinceSurvey += edit.range.length() + edit.text.size();
    m_checking.reset();
    m_pause.poke();
}

void LiveSpelling::restart()
{
    m_needsSurvey = true;
    m_surveying.reset();
    m_checking.reset();
    if (m_visible)
        m_pause.poke();
}

void LiveSpelling::catchUp()
{
    if (!m_visible || !m_proofing.isLoaded())
        return;
    if (!isOn()) {
        show({});
        if (std::exchange(m_survey, {}).problem)
            emit problemChanged();
        return;
    }
    // A survey costs in proportion to the text, so a longer one must change more to earn another.
    constexpr qsizetype charactersPerChange = 500;
    if (!m_surveying
        && (m_needsSurvey || m_editedSinceSurvey * charactersPerChange > m_document.text().size()))
        startSurvey();
    startCheck();
}

void LiveSpelling::startSurvey()
{
    m_needsSurvey = false;
    m_editedSinceSurvey = 0;
    m_surveying = std::make_unique<BackgroundJob<Survey>>(
        [text = m_document.text(), syntax = m_structure.syntax(), options = m_proofing.options()] {
            return survey(Manuscript(text, syntax), options);
        });
    m_surveying->onFinished(this, [this](Result<Survey> found) {
        const auto messageOf = [](const Survey &each) { return each.problem.value_or(Error()).message; };
        const Survey earlier = std::exchange(m_survey, std::move(*found));
        m_surveying.reset();
        catchUp();
        if (messageOf(earlier) != messageOf(m_survey))
            emit problemChanged();
    });
}

void LiveSpelling::startCheck()
{
    m_checking.reset();
    if (!m_survey.speller) {
        show({});
        return;
    }
    constexpr qsizetype margin = 8000; // About a screen, so that paging finds its marks ready.
    const QString &text = m_document.text();
    const Range lines = linesAround(text, m_visible->widened(margin).clampedTo(wholeOf(text)));
    m_checking = std::make_unique<BackgroundJob<std::vector<Misspelling>>>(
        [speller = m_survey.speller, part = lines.of(text).toString(), blocks = blocksIn(lines)] {
            return speller->check(Prose(part, blocks), wholeOf(part));
        });
    m_checking->onFinished(this, [this, lines](Result<std::vector<Misspelling>> found) {
        for (Misspelling &misspelling : *found)
            misspelling.range = misspelling.range.shifted(lines.start);
        m_checked = lines;
        m_checking.reset();
        show(std::move(*found));
    });
}

void LiveSpelling::show(std::vector<Misspelling> misspellings)
{
    if (misspellings == m_misspellings)
        return;
    m_misspellings = std::move(misspellings);
    emit changed();
}

} // namespace stet
