#include "ui/spelling/spellingmenus.h"

#include "base/tr.h"
#include "checks/language.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QMenu>

namespace stet {
namespace {

void offerReplacements(QMenu &menu, QAction &placeholder, const QStringList &words,
                       const Misspelling &misspelling, LiveSpelling &spelling)
{
    constexpr qsizetype mostOffered = 5;
    QFont bold = menu.font();
    bold.setWeight(QFont::DemiBold);
    for (const QString &word : words.mid(0, mostOffered)) {
        auto *action = new QAction(controls::literal(word), &menu);
        action->setFont(bold);
        QObject::connect(action, &QAction::triggered, &spelling,
                         [&spelling, misspelling, word] { spelling.replace(misspelling, word); });
        menu.insertAction(&placeholder, action);
    }
    placeholder.setText(Tr::tr("No replacements found"));
    placeholder.setVisible(words.isEmpty());
    // The menu has grown, perhaps past the edge of the screen.
    if (menu.isVisible() && words.size() > 1)
        menu.popup(menu.pos());
}

} // namespace

void addSpellingEntries(QMenu &menu, qsizetype position, LiveSpelling &spelling, CheckSettings &checkSettings)
{
    const std::span<const Misspelling> here = spelling.misspellingsIn({position, position});
    if (here.empty())
        return;
    const Misspelling &misspelling = here.front();

    QAction *placeholder = menu.addAction(Tr::tr("Looking for replacements…"));
    placeholder->setEnabled(false);
    Job<QStringList> *search = spelling.findReplacements(misspelling).release();
    search->setParent(&menu);
    search->onFinished(&spelling,
                       [&menu, &spelling, placeholder, misspelling](const Result<QStringList> &words) {
                           offerReplacements(menu, *placeholder, *words, misspelling, spelling);
                       });

    menu.addSeparator();
    const QString word = misspelling.word;
    controls::addEntry(menu, "addPersonalWord", Tr::tr("Add “%1” to My &Words").arg(controls::literal(word)),
                       {}, &checkSettings,
                       [&checkSettings, word] { checkSettings.addWord(WordList::Personal, word); });
    controls::addEntry(menu, "addDocumentWord", Tr::tr("Accept in This &Document"), {}, &checkSettings,
                       [&checkSettings, word] { checkSettings.addWord(WordList::Document, word); });
    menu.addSeparator();
}

void fillLanguageMenu(QMenu &menu, const LiveSpelling &spelling, CheckSettings &checkSettings)
{
    menu.clear();
    delete menu.findChild<QActionGroup *>();
    auto *group = new QActionGroup(&menu);
    const QString chosen = checkSettings.language();
    const auto offer = [&](const QString &language, const QString &text) {
        QAction *action =
            controls::addEntry(menu, "language-" + language, controls::literal(text), {}, &checkSettings,
                               [&checkSettings, language] { checkSettings.setLanguage(language); });
        action->setCheckable(true);
        action->setChecked(language == chosen);
        group->addAction(action);
    };

    const bool isDetected = chosen.isEmpty() && !spelling.language().isEmpty();
    offer({}, isDetected ? Tr::tr("Detect: %1").arg(languageName(spelling.language())) : Tr::tr("Detect"));
    menu.addSeparator();
    const QStringList installed = checkSettings.dictionaries().languages();
    for (const QString &language : installed)
        offer(language, languageName(language));
    if (!chosen.isEmpty() && !installed.contains(chosen))
        offer(chosen, Tr::tr("%1, not installed").arg(languageName(chosen)));
    menu.addSeparator();
    menu.addAction(Tr::tr("Install a Hunspell dictionary to add a language"))->setEnabled(false);
}

} // namespace stet
