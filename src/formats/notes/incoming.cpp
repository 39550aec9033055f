#include "formats/notes/incoming.h"

#include "formats/notes/commentwording.h"
#include "formats/rich/structure.h"
#include "text/characters.h"
#include "text/smallestedit.h"
#include "text/worddiff.h"

#include <map>

namespace stet {
namespace {

/// Whether only spaces, or the letters of one word, lie between two edits.
bool areNeighbours(QStringView text, Range between)
{
    constexpr qsizetype longestWord = 40;
    if (between.length() < 0 || between.length() > longestWord)
        return false;
    const auto isWithinWord = [](QChar c) { return c.isLetterOrNumber() && !isUnspaced(c.unicode()); };
    return between.of(text).count(u' ') == between.length()
           || std::ranges::all_of(between.of(text), isWithinWord);
}

QString wordsAt(const rich::Paragraphs &paragraphs, Range positions)
{
    constexpr qsizetype longestQuote = 1000;
    QString words;
    auto paragraph = std::ranges::lower_bound(paragraphs, positions.start, {}, &rich::Paragraph::end);
    for (; paragraph != paragraphs.end() && words.size() < longestQuote; ++paragraph) {
        for (const rich::Run &run : paragraph->runs) {
            if (run.kind == rich::Run::Kind::Text)
                words += positions.clampedTo(run.range()).shifted(-run.position).of(run.text);
        }
        if (paragraph->end >= positions.end)
            break;
        words += u' ';
    }
    return words.trimmed();
}

class Annotator {
public:
    Annotator(const rich::Text &text, const rich::MarkdownText &markdown, const AuthorNames &names)
        : m_text(text), m_markdown(markdown), m_draft(markdown.text()), m_names(names)
    {
    }

    Annotations annotate(const QList<rich::Change> &changes)
    {
        for (const rich::Comment &comment : m_text.comments) {
            const Voice voice = m_names.voiceOf(comment.author);
            m_said.append({comment, voice, readRemark(comment.text, voice.source)});
        }
        for (const rich::Change &change : changes)
            m_changes.append({change});
        moveIntoFootnotes();
        rejoinReplies();
        claimForAdvisors();
        joinNeighbours();
        claimForPeople();

        for (const Claimed &claimed : std::as_const(m_changes)) {
            if (claimed.owner < 0)
                m_result.notes.append(noteFor(claimed.change));
            else if (std::optional<rich::Change> &own = m_said[claimed.owner].change)
                own->absorb(claimed.change);
            else
                own = claimed.change;
        }
        addComments();
        std::ranges::stable_sort(m_result.notes, {}, [this](const Note &note) {
            return note.isPlaced() ? note.range.start : m_draft.size() + 1;
        });
        return m_result;
    }

private:
    struct Said {
        rich::Comment comment;
        Voice voice;
        NoteInWords remark;
        std::optional<rich::Change> change; ///< What it is the reason for.

        [[nodiscard]] bool isNote() const { return comment.parent < 0 || remark.quote; }
        [[nodiscard]] bool mayExplain() const
        {
            return isNote() && comment.range && remark.isLocated && !remark.replacement;
        }
    };

    struct Claimed {
        rich::Change change;
        qsizetype owner = -1; ///< The index of the comment that explains it.
    };

    [[nodiscard]] std::span<Claimed> changesAt(Range positions)
    {
        const auto first = std::ranges::partition_point(
            m_changes, [=](const Claimed &each) { return each.change.positions.end <= positions.start; });
        const auto last = std::partition_point(first, m_changes.end(), [=](const Claimed &each) {
            return each.change.positions.start < positions.end;
        });
        return {m_changes.data() + (first - m_changes.begin()), size_t(last - first)};
    }

    /// A note on a footnote went out on its mark, with its words quoted.
    void moveIntoFootnotes()
    {
        std::map<Range, Range> texts;
        for (const auto &[mark, text] : rich::findFootnotes(m_text.paragraphs))
            texts.emplace(mark, m_markdown.find(text).value_or(Range()));
        for (Said &said : m_said) {
            const auto footnote =
                said.remark.quote && said.comment.range ? texts.find(*said.comment.range) : texts.end();
            if (footnote == texts.end())
                continue;
            const QString &quote = *said.remark.quote;
            if (const qsizetype at = footnote->second.of(m_draft).indexOf(quote); at >= 0)
                said.comment.range =
                    m_markdown.positionsAt(wholeOf(quote).shifted(footnote->second.start + at));
        }
    }

    /// Some programs keep no threads. A reply still has its thread's range, and says whom it answers.
    void rejoinReplies()
    {
        std::map<Range, qsizetype> openers;
        for (qsizetype i = 0; i < m_said.size(); ++i) {
            rich::Comment &comment = m_said[i].comment;
            if (comment.parent >= 0 || !comment.range)
                continue;
            const qsizetype opener = openers.try_emplace(*comment.range, i).first->second;
            if (opener != i
                && readReply(comment.text, m_said[i].voice, {m_said[opener].voice.author}, m_names).text
                       != comment.text)
                comment.parent = opener;
        }
        for (Said &said : m_said) {
            if (const qsizetype parent = said.comment.parent;
                parent >= 0 && m_said[parent].comment.parent >= 0)
                said.comment.parent = m_said[parent].comment.parent;
        }
    }

    /// Stet wrote these, one for each note, and in a thread the tracked ones first.
    void claimForAdvisors()
    {
        for (qsizetype i = 0; i < m_said.size(); ++i) {
            const Said &said = m_said[i];
            if (said.voice.source == Source::Person || !said.mayExplain())
                continue;
            for (Claimed &claimed : changesAt(*said.comment.range)) {
                if (claimed.owner < 0 && claimed.change.authors == QStringList(said.comment.author))
                    claimed.owner = i;
            }
        }
    }

    void joinNeighbours()
    {
        for (const Claimed &claimed : std::exchange(m_changes, {})) {
            const Claimed *last = m_changes.isEmpty() ? nullptr : &m_changes.last();
            if (last && last->owner == claimed.owner && last->change.authors == claimed.change.authors
                && areNeighbours(
                    m_draft, {last->change.edits.last().range.end, claimed.change.edits.first().range.start}))
                m_changes.last().change.absorb(claimed.change);
            else
                m_changes.append(claimed);
        }
    }

    /// A person's remark on a whole passage must outlive the comma that they mended in it.
    void claimForPeople()
    {
        constexpr qsizetype slack = 24;
        for (qsizetype i = 0; i < m_said.size(); ++i) {
            const Said &said = m_said[i];
            if (said.voice.source != Source::Person || !said.mayExplain() || said.comment.isResolved)
                continue;
            const std::span<Claimed> within = changesAt(*said.comment.range);
            if (within.size() == 1 && within[0].owner < 0
                && within[0].change.authors.first() == said.comment.author
                && said.comment.range->length() <= within[0].change.positions.length() + slack)
                within[0].owner = i;
        }
    }

    [[nodiscard]] Note noteFor(const rich::Change &change) const
    {
        const Voice voice = m_names.voiceOf(change.authors.first());
        Note note{.author = voice.author, .source = voice.source, .reason = wordChange(change)};
        note.pin(m_draft, withNeighbour(m_draft, spanOfEdits(change.edits)), change.edits);
        return note;
    }

    /// None if it was on words that are not in the text, and no change brings them in.
    [[nodiscard]] std::optional<Range> placeOf(Range positions)
    {
        if (const auto written = m_markdown.find(positions))
            return withNeighbour(m_draft, *written);
        if (const std::span<Claimed> within = changesAt(positions); !within.empty())
            return withNeighbour(m_draft, spanOfEdits(within.front().change.edits));
        if (!wordsAt(m_text.paragraphs, positions).isEmpty())
            return {};
        const qsizetype point = m_markdown.offsetBefore(positions.start);
        return withNeighbour(m_draft, {point, point});
    }

    [[nodiscard]] Note noteFor(const Said &said)
    {
        const NoteInWords &remark = said.remark;
        Note note = said.change ? noteFor(*said.change)
                                : Note{.author = said.voice.author, .source = said.voice.source};
        note.reason = note.reason.isEmpty() || remark.reason.contains(note.reason)
                          ? remark.reason
                          : remark.reason + u'\n' + note.reason;
        note.severity = remark.severity;
        note.proposal = remark.proposal;
        const std::optional<Range> place =
            said.comment.range && remark.isLocated ? placeOf(*said.comment.range) : std::nullopt;
        if (place && (said.change || !remark.quote)) {
            note.pin(m_draft, *place, said.change ? said.change->edits : Edits());
        } else if (!said.change && !(place && pinQuote(note, remark, *place))) {
            note.words = remark.quote.value_or(
                said.comment.range ? wordsAt(m_text.paragraphs, *said.comment.range) : QString());
            note.proposal = remark.replacement.value_or(remark.proposal);
        }
        return note;
    }

    /// Word may give a reply the range of its thread, so the quote is looked for around that.
    bool pinQuote(Note &note, const NoteInWords &remark, Range near) const
    {
        constexpr qsizetype marks = 4;
        constexpr qsizetype passage = 2000;
        const QString &quote = *remark.quote;
        const Range close = near.widened(marks).clampedTo(wholeOf(m_draft));
        if (!quote.isEmpty() && close.of(m_draft).count(quote) == 1) {
            const qsizetype start = close.start + close.of(m_draft).indexOf(quote);
            note.pin(m_draft, wholeOf(quote).shifted(start),
                     shiftEdits(diffWords(quote, remark.replacement.value_or(quote)), start));
            return true;
        }
        const Range window = snapToGraphemes(m_draft, near.widened(passage).clampedTo(wholeOf(m_draft)));
        Anchor anchor = Anchorer(window.of(m_draft).toString())
                            .locate({.text = quote, .hint = near.shifted(-window.start)});
        if (anchor.match > Match::Normalized)
            return false;
        anchor.range = anchor.range.shifted(window.start);
        note.pin(m_draft, anchor.range,
                 remark.replacement ? smallestEdit(m_draft, anchor, quote, *remark.replacement) : Edits(),
                 anchor.match);
        if (remark.replacement && note.edits.isEmpty())
            note.proposal = *remark.replacement;
        return true;
    }

    void addComments()
    {
        std::map<qsizetype, std::pair<Thread, QStringList>>
            threads; // By their first comments, with who speaks.
        for (qsizetype i = 0; i < m_said.size(); ++i) {
            const Said &said = m_said[i];
            const qsizetype root = said.comment.parent < 0 ? i : said.comment.parent;
            auto &[thread, speakers] = threads[root];
            if (!speakers.contains(said.voice.author))
                speakers.append(said.voice.author);
            if (!said.isNote()) {
                thread.replies.append(readReply(said.comment.text, said.voice, speakers, m_names));
                continue;
            }
            Note &note = m_result.notes.emplaceBack(noteFor(said));
            if (m_said[root].comment.isResolved && !said.change)
                note.state = NoteState::Done;
            thread.noteIds.append(note.id);
        }
        for (const auto &[root, talk] : threads) {
            if (!talk.first.replies.isEmpty())
                m_result.threads.append(talk.first);
        }
    }

    const rich::Text &m_text;
    const rich::MarkdownText &m_markdown;
    QStringView m_draft;
    const AuthorNames &m_names;
    QList<Said> m_said;
    QList<Claimed> m_changes;
    Annotations m_result;
};

} // namespace

Annotations annotationsOf(const rich::Text &text, const rich::MarkdownText &markdown,
                          const QList<rich::Change> &changes, const AuthorNames &names)
{
    return Annotator(text, markdown, names).annotate(changes);
}

} // namespace stet
