#include "ui/words/synonymmenu.h"

#include "base/backgroundjob.h"
#include "checks/language.h"
#include "text/characters.h"
#include "text/words.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/controls.h"

namespace stet {
namespace {

Result<QList<Sense>> sensesOf(const QString &word, const Analysis &analysis, const CheckOptions &options)
{
    const QString detected = languageOf(analysis.manuscript(), options.language);
    const QString language = detected.isEmpty() ? QString("en") : detected;
    return findThesaurus(language).and_then([&](const QString &thesaurus) {
        return findSenses(thesaurus, word, options.dictionaries->open(language).value_or(nullptr).get());
    });
}

/// Senses of one word and one part of speech are put together, with the nearest synonyms of each first.
QList<Sense> byPartOfSpeech(const QList<Sense> &senses)
{
    constexpr qsizetype nearest = 3;
    QList<Sense> groups;
    for (const Range share : {Range{0, nearest}, Range{nearest, std::numeric_limits<int>::max()}}) {
        for (const Sense &sense : senses) {
            auto group = std::ranges::find_if(groups, [&](const Sense &each) {
                return each.headword == sense.headword && each.partOfSpeech == sense.partOfSpeech;
            });
            if (group == groups.end())
                group = groups.insert(groups.end(), {sense.headword, sense.partOfSpeech});
            group->synonyms += sense.synonyms.mid(share.start, share.length());
            group->synonyms.removeDuplicates();
        }
    }
    return groups;
}

} // namespace

SynonymMenu::SynonymMenu(const WindowParts &parts) : m_parts(parts)
{
    parts.menus.add(MenuGroup::ToolsWriting, Action::Synonyms, tr("S&ynonyms…"), tr("Ctrl+F7"), this,
                    [this] { popUp(); });
    connect(&parts.editor, &Editor::aboutToShowMenu, this, [this](QMenu *context, qsizetype position) {
        if (const Range words = wordsAt(position); !words.isEmpty())
            lookUp(*context->addMenu(tr("S&ynonyms")), words);
    });
}

Range SynonymMenu::wordsAt(qsizetype position) const
{
    constexpr qsizetype longest = 60;
    const QString &text = m_parts.book.text();
    const Range selection = trimRange(text, m_parts.editor.selection());
    if (selection.isEmpty() || !selection.touches({position, position}))
        return wordAround(text, position);
    return selection.length() <= longest ? selection : Range();
}

void SynonymMenu::popUp()
{
    const Range words = wordsAt(m_parts.editor.selection().start);
    if (words.isEmpty()) {
        m_parts.status.announce(tr("Put the caret in a word to see its synonyms."));
        return;
    }
    auto *menu = new QMenu(&m_parts.editor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    lookUp(*menu, words);
    menu->popup(m_parts.editor.viewport()->mapToGlobal(m_parts.editor.cursorRect().bottomLeft()));
}

void SynonymMenu::lookUp(QMenu &menu, Range words)
{
    menu.setObjectName("synonymList");
    QAction *remark = menu.addAction(tr("Looking for synonyms…"));
    remark->setEnabled(false);
    const QString word = words.of(m_parts.book.text()).toString().simplified();
    Job<QList<Sense>> *search =
        inBackground<QList<Sense>>([word, analysis = m_parts.book.analysis().current(),
                                    options = m_parts.book.checkSettings().options()] {
            return sensesOf(word, *analysis, options);
        }).release();
    search->setParent(&menu);
    search->onFinished(this, [=, this, &menu](const Result<QList<Sense>> &senses) {
        remark->setText(
            controls::literal(senses ? tr("No synonyms for “%1”").arg(word) : senses.error().fullText()));
        remark->setVisible(!senses || senses->isEmpty());
        fill(menu, byPartOfSpeech(senses.value_or(QList<Sense>())), words);
        if (menu.isVisible()) // It has grown, perhaps past the edge of the screen.
            menu.popup(menu.pos());
    });
    // A file may be reloaded under an open menu.
    connect(&m_parts.book.document(), &Document::edited, &menu, [&menu] { menu.setEnabled(false); });
}

void SynonymMenu::fill(QMenu &menu, const QList<Sense> &senses, Range words)
{
    constexpr qsizetype mostLines = 16;
    constexpr qsizetype mostInAll = 30;
    const qsizetype share = std::max<qsizetype>(2, mostLines / std::max<qsizetype>(1, senses.size()));
    for (const Sense &sense : senses) {
        menu.addSeparator();
        QAction *title = menu.addAction(controls::literal(
            sense.partOfSpeech.isEmpty() ? sense.headword
                                         : tr("%1 · %2").arg(sense.headword, sense.partOfSpeech)));
        title->setEnabled(false);
        title->setFont(fonts::controls(11, QFont::DemiBold));
        QMenu *list = &menu;
        for (qsizetype i = 0; i < std::min(sense.synonyms.size(), mostInAll); ++i) {
            if (i == share)
                list = menu.addMenu(tr("More"));
            list->addAction(controls::literal(sense.synonyms[i]), this,
                            [this, words, synonym = sense.synonyms[i]] { replace(words, synonym); });
        }
    }
}

void SynonymMenu::replace(Range words, QString synonym)
{
    const QString old = words.of(m_parts.book.text()).toString();
    if (old.size() > 1 && old.isUpper())
        synonym = synonym.toUpper();
    else if (old.front().isUpper())
        synonym.front() = synonym.front().toUpper();
    const Edit edit{words, synonym};
    m_parts.editor.applyFormatting(tr("Synonym"), {{edit}, {edit.rangeAfter().end, edit.rangeAfter().end}});
}

} // namespace stet
