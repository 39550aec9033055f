#include "workspace/exchange/exchangewording.h"

#include "base/tr.h"
#include "text/characters.h"

namespace stet::wording {

QString news(const Arrival &arrival)
{
    const ReturnedNotes::Counts counts = arrival.news.count();
    QStringList kinds;
    if (counts.suggestions > 0)
        kinds.append(Tr::tr("%Ln suggestion(s)", nullptr, counts.suggestions));
    if (counts.comments > 0)
        kinds.append(Tr::tr("%Ln comment(s)", nullptr, counts.comments));
    if (counts.resolved > 0)
        kinds.append(Tr::tr("%Ln resolved comment(s)", nullptr, counts.resolved));
    if (const int replies = arrival.news.replies; replies > 0)
        kinds.append(replies == 1 ? Tr::tr("1 reply") : Tr::tr("%L1 replies").arg(replies));
    if (kinds.isEmpty())
        return arrival.news.known > 0 ? Tr::tr("You have all its notes already.")
                                      : Tr::tr("It brought no comments or suggestions.");

    const QString last = kinds.takeLast();
    QString text = kinds.isEmpty() ? Tr::tr("It brought %1.").arg(last)
                                   : Tr::tr("It brought %1 and %2.").arg(kinds.join(u", "), last);
    if (const qsizetype adrift = arrival.unplaced().size(); adrift > 0)
        text += u' ' + Tr::tr("%Ln note(s) could not be placed in the text.", nullptr, int(adrift));
    return text;
}

QStringList unplaced(const Arrival &arrival, const AuthorNames &names)
{
    constexpr qsizetype longest = 160;
    QStringList lines;
    for (const Note &note : arrival.unplaced()) {
        const QString author = names.signature({note.author, note.source});
        QString line = note.words.isEmpty()
                           ? Tr::tr("Not placed: %1.").arg(author)
                           : Tr::tr("Not placed: %1 on “%2”.").arg(author, abridged(note.words, longest));
        if (!note.reason.isEmpty())
            line += u' ' + abridged(note.reason, longest);
        if (!note.proposal.isEmpty())
            line += u' ' + Tr::tr("Suggested: “%1”").arg(abridged(note.proposal, longest));
        lines.append(line);
    }
    return lines;
}

QString news(const BookArrival &arrival)
{
    const ImportedBook &book = arrival.book;
    const auto listed = int(std::ranges::count_if(book.files, &ImportedBook::File::isListed));
    QStringList sentences(Tr::tr("The manuscript has %Ln file(s).", nullptr, listed));
    if (const int others = int(book.files.size() + book.attachments.size()) - listed; others > 0)
        sentences.append(Tr::tr("The folder also holds %Ln other document(s).", nullptr, others));
    Arrival all;
    for (const Arrival &file : arrival.annotated)
        all.news.notes += file.news.notes;
    if (!all.news.notes.isEmpty())
        sentences.append(news(all));
    return sentences.join(u' ');
}

QStringList unplaced(const BookArrival &arrival, const AuthorNames &names)
{
    QStringList lines;
    for (const Arrival &file : arrival.annotated)
        lines += unplaced(file, names);
    return lines;
}

QString copyDiffers()
{
    return Tr::tr("Its text differs from your draft; only tracked changes come in.");
}

} // namespace stet::wording
