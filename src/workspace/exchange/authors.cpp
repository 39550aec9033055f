#include "workspace/exchange/authors.h"

#include "formats/notes/stockphrase.h"

namespace stet {

AuthorNames authorNames(Workspace &workspace)
{
    // Not "Author", which is what Word calls everyone in a file that has been made anonymous.
    constexpr StockPhrase writer(QT_TRANSLATE_NOOP("stet::Tr", "The writer"));
    constexpr StockPhrase ask(QT_TRANSLATE_NOOP("stet::Tr", "Ask"));
    const QString own = workspace.settings().get(writerNameSetting).simplified();
    QHash<QString, QString> names{{theWriter, own.isEmpty() ? writer.text() : own},
                                  {theAskPanel, ask.text()}};
    for (const Advisor &advisor : workspace.advisors())
        names.insert(advisor.id, advisor.name);

    QHash<QString, QStringList> translations{{theAskPanel, ask.translations()}};
    if (own.isEmpty())
        translations.insert(theWriter, writer.translations());
    for (const Advisor &advisor : builtinAdvisors())
        translations.insert(advisor.id, inEveryLanguage("Data", advisor.name.toUtf8().constData()));
    return AuthorNames(names, translations);
}

Annotations annotationsIn(const NoteTable &table)
{
    Annotations all{.threads = table.threads()};
    for (const TrackedNote &tracked : table.all())
        all.notes.append(tracked.note);
    return all;
}

} // namespace stet
