#include "workspace/analysis/livespelling.h"

#include "base/backgroundjob.h"
#include "checks/language.h"
#include "checks/rewording.h"
#include "text/characters.h"

namespace stet {

using namespace std::chrono_literals;

LiveSpelling::LiveSpelling(Document &document, const LiveAnalysis &analysis, CheckSettings &checkSettings,
                           Settings &settings, Clock &clock)
    : m_document(document),
      m_analysis(analysis),
      m_checkSettings(checkSettings),
      m_settings(settings),
      m_pause(clock, 150ms, 1s, [this] { catchUp(); })
{
    connect(&document, &Document::edited, this, &LiveSpelling::follow);
    connect(&analysis, &LiveAnalysis::changed, this,
            [this] { m_pause.poke(); }); // Prose may have become code.
    connect(&checkSettings, &CheckSettings::changed, this, &LiveSpelling::restart);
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
    return m_checkSettings.isLoaded() && !m_pause.isPending() && !m_settingUp && !m_checking;
}

JobPtr<QStringList> LiveSpelling::findReplacements(const Misspelling &misspelling) const
{
    return inBackground<QStringList>([speller = m_setup.speller, misspelling] {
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

LiveSpelling::SpellerSetup LiveSpelling::setUp(const Manuscript &manuscript, const CheckOptions &options)
{
    SpellerSetup found{.language = languageOf(manuscript, options.language)};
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
        const Block *special = m_analysis.specialBlockAt(lines.start + range.start);
        const Block::Kind kind = special ? special->kind : Block::Kind::Prose;
        const bool isEntangled = special && special->isEntangled
                                 && special->range.start < lines.start + range.start && !blocks.isEmpty();
        const bool isWrapped = m_analysis.wrapWidth() > 0 && !blocks.isEmpty() && blocks.last().kind == kind
                               && blocks.last().range.end + 1 == range.start;
        const Element usual = m_analysis.syntax() == Syntax::Fountain ? Element::Action : Element::None;
        if (isWrapped || isEntangled)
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
        m_editedSinceSetup += edit.range.length() + edit.text.size();
    m_checking.reset();
    m_pause.poke();
}

void LiveSpelling::restart()
{
    m_needsSetup = true;
    m_settingUp.reset();
    m_checking.reset();
    if (m_visible)
        m_pause.poke();
}

void LiveSpelling::catchUp()
{
    if (!m_visible || !m_checkSettings.isLoaded())
        return;
    if (!isOn()) {
        show({});
        if (std::exchange(m_setup, {}).problem)
            emit problemChanged();
        return;
    }
    // A setup costs in proportion to the text, so a longer one must change more to earn another.
    constexpr qsizetype charactersPerChange = 500;
    if (!m_settingUp && (m_needsSetup || m_editedSinceSetup * charactersPerChange > m_document.text().size()))
        startSetup();
    startCheck();
}

void LiveSpelling::startSetup()
{
    m_needsSetup = false;
    m_editedSinceSetup = 0;
    m_settingUp =
        inBackground<SpellerSetup>([analysis = m_analysis.current(), options = m_checkSettings.options()] {
            return setUp(analysis->manuscript(), options);
        });
    m_settingUp->onFinished(this, [this](Result<SpellerSetup> found) {
        const auto messageOf = [](const SpellerSetup &each) {
            return each.problem.value_or(Error()).message;
        };
        const SpellerSetup earlier = std::exchange(m_setup, std::move(*found));
        m_settingUp.reset();
        catchUp();
        if (messageOf(earlier) != messageOf(m_setup))
            emit problemChanged();
    });
}

void LiveSpelling::startCheck()
{
    m_checking.reset();
    if (!m_setup.speller) {
        show({});
        return;
    }
    constexpr qsizetype margin = 8000; // About a screen, so that paging finds its marks ready.
    const QString &text = m_document.text();
    Range lines = m_visible->widened(margin);
    for (const qsizetype edge : {lines.start, lines.end}) {
        if (const Block *special = m_analysis.specialBlockAt(edge); special && special->isEntangled)
            lines = lines.united(special->range);
    }
    lines = linesAround(text, lines.clampedTo(wholeOf(text)));
    m_checking = inBackground<std::vector<Misspelling>>(
        [speller = m_setup.speller, part = lines.of(text).toString(), blocks = blocksIn(lines)] {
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
