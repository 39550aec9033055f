#pragma once

#include "formats/exporting.h"
#include "formats/importing.h"
#include "text/worddiff.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QTimeZone>
#include <QTranslator>

/// What the tests of conversions share.
namespace stet::test {

inline const AuthorNames panelNames({{"line_editor", "Line Editor"},
                                     {"skeptic", "Skeptic"},
                                     {"proofreader", "Proofreader"},
                                     {"writer", "Ines Vale"}});

inline Typescript draftWith(const QString &text, const Annotations &annotations = {})
{
    return {.text = text,
            .name = "Salt",
            .annotations = annotations,
            .names = panelNames,
            .time = QDateTime({2026, 3, 1}, {9, 0}, QTimeZone::utc())};
}

/// On the first `words` in the text. Without a replacement it is a comment.
inline Note remarkOn(const QString &text, const QString &words, const std::optional<QString> &replacement,
                     const QString &reason, const QString &author = "line_editor")
{
    const qsizetype start = text.indexOf(words);
    const bool isAdvisor = panelNames.ids().contains(author) && author != theWriter;
    Note note{.author = author, .source = isAdvisor ? Source::Model : Source::Person, .reason = reason};
    note.pin(text, wholeOf(words).shifted(start),
             shiftEdits(diffWords(words, replacement.value_or(words)), start));
    return note;
}

inline QByteArray exported(const Typescript &draft, ExportFormat format = ExportFormat::Docx,
                           Contents contents = Contents::TextAndNotes)
{
    return exportDraft(draft, {format, contents}).value().bytes;
}

inline Imported imported(const QByteArray &bytes, TrackedChanges changes = TrackedChanges::Suggest)
{
    const auto result = importDocx(bytes, {.changes = changes, .names = panelNames});
    if (!result)
        qFatal("%s", qUtf8Printable(result.error().fullText()));
    return *result;
}

/// What `work` gives while the interface speaks this language.
inline auto inLanguage(const QString &code, const auto &work)
{
    QTranslator translator;
    if (code != u"en"
        && !(translator.load(":/translations/stet_" + code)
             && QCoreApplication::installTranslator(&translator)))
        qFatal("There is no catalogue for %s", qPrintable(code));
    return work();
}

inline QString withAllAccepted(const QString &text, const QList<Note> &notes)
{
    Edits edits;
    for (const Note &note : notes)
        edits += note.editsInText();
    std::ranges::sort(edits, {}, &Edit::range);
    return applyEdits(text, edits);
}

/// A line for each note, and below it one for each reply to it.
inline QString listed(const Annotations &annotations)
{
    QStringList lines;
    for (const Note &note : annotations.notes) {
        const QString offer = note.replacement() ? " → [" + *note.replacement() + u']' : QString();
        lines << QString(note.author + (note.isPlaced() ? QString(": [") : QString(": lost [")) + note.words
                         + u']' + offer + u' ' + note.reason)
                     .trimmed();
        for (const Thread &thread : annotations.threads) {
            for (const Reply &reply : thread.noteIds.first() == note.id ? thread.replies : QList<Reply>())
                lines << "  " + reply.from + (reply.stance ? u' ' + stanceNames[*reply.stance] : QString())
                             + " to " + reply.to + ": " + reply.text;
        }
    }
    return lines.join(u'\n');
}

inline QByteArray tinyPng()
{
    QImage image(40, 20, QImage::Format_RGB32);
    image.fill(Qt::darkCyan);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace stet::test
