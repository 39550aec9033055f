#include "formats/notes/report.h"

#include "base/tr.h"
#include "formats/notes/commentwording.h"
#include "text/characters.h"
#include "text/markup.h"
#include "text/worddiff.h"

#include <QRegularExpression>

namespace stet {
namespace {

/// A stretch of the draft as it is read aloud, on one line.
QString spoken(QStringView markdown)
{
    static const QRegularExpression paragraphBreak(R"(\s*\n[\s>]*\n)");
    static const QRegularExpression escape(R"(\\([[:punct:]\n]))");
    Edits cuts;
    for (const InlineMark &mark : findInlineMarks(markdown))
        cuts.append({mark.range});
    return applyEdits(markdown, cuts)
        .replace(escape, "\\1")
        .replace(paragraphBreak, " ¶ ")
        .replace(u'\n', u' ');
}

using rich::Text; // lupdate loses the namespace in a function whose return type is qualified.

class Reporter {
public:
    Reporter(const Manuscript &manuscript, const Annotations &annotations, const AuthorNames &names)
        : m_manuscript(manuscript), m_open(annotations.openIn(manuscript.text())), m_names(names)
    {
    }

    Text write(const Letter &letter)
    {
        const bool isLetterAlone = m_open.notes.isEmpty() && !letter.points.isEmpty();
        m_report = {.title = (isLetterAlone ? Tr::tr("A letter on “%1”") : Tr::tr("Review of “%1”"))
                                 .arg(m_manuscript.title()),
                    .layout = rich::Layout::Report};
        add({rich::Role::Title}, {{m_report.title}});
        add({rich::Role::Byline}, {{isLetterAlone ? QString() : summary()}});
        addLetter(letter);

        const QList<OutlineEntry> scenes = m_manuscript.chapters();
        std::optional<qsizetype> section;
        for (const NoteGroup &group : groupsOf(m_open)) {
            const Note &first = m_open.notes[group.notes.first()];
            const qsizetype reached =
                std::ranges::upper_bound(scenes, first.range.start, {},
                                         [](const OutlineEntry &scene) { return scene.range.start; })
                - scenes.begin();
            const qsizetype own = first.isPlaced() ? reached : -1;
            if (std::exchange(section, own) != own) {
                const QString heading =
                    own > 0 && scenes.size() > 1 ? scenes[own - 1].heading : Tr::tr("Notes");
                add({rich::Role::Heading, 2}, {{own < 0 ? Tr::tr("Not found in the text") : heading}});
            }
            addGroup(group);
        }
        return m_report;
    }

private:
    void add(const rich::Format &format, const QList<rich::Run> &runs)
    {
        rich::Paragraph paragraph{.format = format};
        for (const rich::Run &run : runs)
            paragraph.append(run);
        if (!paragraph.isBlank())
            m_report.paragraphs.append(paragraph);
    }

    [[nodiscard]] QString summary() const
    {
        QString text = Tr::tr("The review has %Ln open note(s).", nullptr, int(m_open.notes.size())) + u' '
                       + Tr::tr("The text has %Ln word(s).", nullptr, int(m_manuscript.words()));
        if (std::ranges::count(m_open.notes, Source::Model, &Note::source) > 0)
            text += u' '
                    + Tr::tr("Advisors marked “AI” are roles that a language model plays, so their agreement "
                             "is no vote.");
        return text;
    }

    void addLetter(const Letter &letter)
    {
        if (letter.points.isEmpty())
            return;
        add({rich::Role::Heading, 2}, {{m_names.signature({Tr::tr("Editorial letter"), Source::Model})}});
        add({}, {{letter.provenance(), rich::Look::Italic}});
        std::optional<Letter::Part> part;
        for (const Letter::Point &point : letter.points) {
            if (std::exchange(part, point.part) != point.part)
                add({rich::Role::Heading, 3}, {{Letter::titleOf(point.part)}});
            if (point.part == Letter::Part::Plan)
                add({.listDepth = 1, .listMark = rich::ListMark::Bullet},
                    {{point.isDone ? Tr::tr("Done: %1").arg(point.text) : point.text}});
            else
                add({}, {{point.text}});
            for (const Letter::Passage &passage : point.passages)
                add({.quoteDepth = 1},
                    {{spoken(passage.words)},
                     {passage.chapter.isEmpty() ? QString() : " (" + passage.chapter + u')'}});
        }
    }

    /// The note's words with a few on either side, and its change among them.
    [[nodiscard]] QList<rich::Run> passageOf(const Note &note) const
    {
        constexpr qsizetype context = 60;
        if (!note.isPlaced())
            return {{spoken(note.words)}};
        const QStringView text = m_manuscript.text();
        const Range reach = snapToGraphemes(text, note.range.widened(context).clampedTo(wholeOf(text)));
        Range around = reach;
        around.start += Range{reach.start, note.range.start}.of(text).lastIndexOf(u'\n') + 1;
        if (const qsizetype end = text.first(reach.end).indexOf(u'\n', note.range.end); end >= 0)
            around.end = end;
        while (around.start < note.range.start
               && (splitsWord(text, around.start) || text[around.start].isSpace()))
            ++around.start;
        while (around.end > note.range.end
               && (splitsWord(text, around.end) || text[around.end - 1].isSpace()))
            --around.end;

        const auto ellipsis = [](char32_t beyond) {
            return beyond == 0 || beyond == U'\n' ? QString() : QString("…");
        };
        const QString before = ellipsis(codePointBefore(text, around.start))
                               + spoken(Range{around.start, note.range.start}.of(text));
        const QString after =
            spoken(Range{note.range.end, around.end}.of(text)) + ellipsis(codePointAt(text, around.end));
        return QList<rich::Run>{{before}} + wordsOf(note) + QList<rich::Run>{{after}};
    }

    static QList<rich::Run> wordsOf(const Note &note)
    {
        QString old = spoken(note.words);
        if (note.edits.isEmpty())
            return {{old, rich::Look::Bold}};
        QString fresh = spoken(*note.replacement());
        if (fresh == old) // Only the markup changes.
            std::tie(old, fresh) = std::pair(note.words, *note.replacement());
        QList<rich::Run> runs;
        qsizetype done = 0;
        for (const Edit &edit : diffWords(old, fresh)) {
            runs.append({old.sliced(done, edit.range.start - done)});
            const Range cut = trimRange(old, edit.range); // A struck space would run into the next word.
            runs.append({Range{edit.range.start, cut.start}.of(old).toString()});
            runs.append({cut.of(old).toString(), rich::Look::Struck});
            runs.append({cut.isEmpty() || edit.text.isEmpty()
                             ? Range{cut.end, edit.range.end}.of(old).toString()
                             : QString(" ")});
            runs.append({edit.text, rich::Look::Underlined});
            done = edit.range.end;
        }
        return runs << rich::Run{old.sliced(done)};
    }

    void addGroup(const NoteGroup &group)
    {
        for (const qsizetype index : group.notes) {
            const Note &note = m_open.notes[index];
            add({.quoteDepth = 1}, passageOf(note));
            const QString weight = note.severity == Severity::Major ? " · " + Tr::tr("Major") : QString();
            add({}, {{m_names.signature({note.author, note.source}), rich::Look::Bold},
                     {weight + u'\n' + note.reason}});
            if (const QString offer =
                    note.isPlaced() ? note.proposal : note.replacement().value_or(note.proposal);
                !offer.isEmpty())
                add({}, {{Tr::tr("Could read: “%1”").arg(spoken(offer))}});
        }
        const QString opener = m_open.notes[group.notes.first()].author;
        for (const Reply &reply : group.replies) {
            const QString address = wordAddress(reply, opener, m_names);
            add({.listDepth = 1, .listMark = rich::ListMark::Bullet},
                {{m_names.signature({reply.from, reply.source}), rich::Look::Bold},
                 {address.isEmpty() ? QString() : QString(" · ")},
                 {address, rich::Look::Italic},
                 {u'\n' + reply.text}});
        }
    }

    const Manuscript &m_manuscript;
    const Annotations m_open;
    const AuthorNames &m_names;
    rich::Text m_report;
};

} // namespace

rich::Text reportOn(const Manuscript &manuscript, const Letter &letter, const Annotations &annotations,
                    const AuthorNames &names)
{
    return Reporter(manuscript, annotations, names).write(letter);
}

} // namespace stet
