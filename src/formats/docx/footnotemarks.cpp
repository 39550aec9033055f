#include "formats/docx/footnotemarks.h"

#include "base/tr.h"

namespace stet::docx {
namespace {

bool isFootnoteMark(const rich::Run &run)
{
    return run.kind == rich::Run::Kind::FootnoteMark;
}

rich::Paragraphs repetitionOf(rich::Paragraphs note, const QString &number)
{
    constexpr qsizetype longestCopy = 2000;
    if (note.isEmpty())
        return note;
    qsizetype size = 0;
    for (rich::Paragraph &paragraph : note) {
        paragraph.runs.removeIf(
            [](const rich::Run &run) { return run.text.isEmpty(); }); // A comment's marks.
        size += paragraph.plainText().size() + 1;
        if (size > longestCopy)
            return {{.runs = {{.text = Tr::tr("See note %1.").arg(number)}}, .format = {.footnote = number}}};
    }
    return note;
}

/// `labels` has what each footnote is called, by its old number, and gains the letters.
void spellOutInnerMarks(rich::Paragraphs &note, const QList<rich::Paragraphs> &all,
                        QHash<QString, QString> &labels)
{
    constexpr int alphabet = 26;
    int letters = 0;
    // NOLINTNEXTLINE(modernize-loop-convert): the note grows.
    for (qsizetype i = 0; i < note.size(); ++i) {
        QList<rich::Run> runs = note[i].runs;
        for (rich::Run &run : runs) {
            if (!isFootnoteMark(run))
                continue;
            if (!labels.contains(run.target)) {
                const QString letter = QChar(u'a' + letters++ % alphabet);
                labels.insert(run.target, letter);
                rich::Paragraphs inner = all[run.target.toInt() - 1];
                if (!inner.isEmpty())
                    inner.first().runs.prepend(
                        {.text = letter + u' ', .looks = rich::Look::Raised, .tracking = run.tracking});
                note += inner;
            }
            run = {.text = labels[run.target], .looks = rich::Look::Raised, .tracking = run.tracking};
        }
        note[i].runs = runs;
    }
}

} // namespace

rich::Footnoted withOneMarkEach(rich::Footnoted story)
{
    const QList<rich::Paragraphs> all = std::exchange(story.footnotes, {});
    QHash<QString, QString> labels;
    QHash<QString, rich::Paragraphs> repetitions;
    for (rich::Paragraph &paragraph : story.body) {
        for (rich::Run &run : paragraph.runs) {
            if (!isFootnoteMark(run))
                continue;
            const QString old = std::exchange(run.target, QString::number(story.footnotes.size() + 1));
            const rich::Paragraphs &note = all[old.toInt() - 1];
            story.footnotes.append(repetitions.value(old, note));
            if (!labels.contains(old)) {
                labels.insert(old, run.target);
                repetitions.insert(old, repetitionOf(note, run.target));
            }
        }
    }
    for (rich::Paragraphs &note : story.footnotes)
        spellOutInnerMarks(note, all, labels);
    return story;
}

} // namespace stet::docx
