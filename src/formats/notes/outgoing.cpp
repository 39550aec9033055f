#include "formats/notes/outgoing.h"

#include "formats/notes/commentwording.h"
#include "formats/rich/redline.h"

#include <map>
#include <numeric>

namespace stet {
namespace {

/// Word cannot track a change to what it does not show, and Stet none to the grid of a table.
bool canBeTracked(const Note &note, const Manuscript &manuscript)
{
    const auto shapesTable = [](QStringView text) { return text.contains(u'|') || text.contains(u'\n'); };
    return note.isPlaced() && !note.edits.isEmpty()
           && std::ranges::none_of(note.editsInText(), [&](const Edit &edit) {
                  return std::ranges::any_of(
                      manuscript.blocksIn(edit.range.widened(1)), [&](const Block &block) {
                          // A table with a short rule is prose to the manuscript.
                          const bool mayBeTable = block.kind == Block::Kind::Table
                                                  || block.range.of(manuscript.text()).contains(u'|');
                          return block.kind == Block::Kind::Metadata
                                 || (mayBeTable
                                     && (shapesTable(edit.text)
                                         || shapesTable(edit.range.of(manuscript.text()))));
                      });
              });
}

class Marker {
public:
    Marker(const Manuscript &manuscript, const QList<rich::FootnotePlace> &footnotes,
           const Annotations &annotations, const AuthorNames &names)
        : m_manuscript(manuscript),
          m_footnotes(footnotes),
          m_open(annotations.openIn(manuscript.text())),
          m_names(names),
          m_isTracked(m_open.notes.size())
    {
    }

    MarkedCopy markUp()
    {
        chooseTracked();
        attachComments();
        for (const auto &[claim, index] : m_claims) {
            const Note &note = m_open.notes[index];
            m_markup.edits += note.editsInText();
            m_markup.revisions +=
                QList<rich::Revision>(note.edits.size(), {m_names.signature({note.author, note.source})});
            if (note.source == Source::Person && leansOnNeighbour(note))
                m_leaning.insert({note.range, claim});
        }
        const rich::Redline redline(m_markup.edits);
        for (const NoteGroup &group : groupsOf(m_open, m_rivals))
            addThread(group, redline);
        return m_markup;
    }

private:
    void chooseTracked()
    {
        QList<qsizetype> order(m_open.notes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [this](qsizetype index) {
            return std::pair(m_open.notes[index].source != Source::Person,
                             m_open.notes[index].severity != Severity::Major);
        });
        for (const qsizetype index : std::as_const(order)) {
            const Note &note = m_open.notes[index];
            if (!canBeTracked(note, m_manuscript))
                continue;
            // A person's changes stood side by side in Word, and only Stet has widened their ranges.
            const Range edited = spanOfEdits(note.editsInText());
            const Range claim = note.source == Source::Person ? edited : edited.united(note.mark());
            if (const auto rival = findRival(note, claim)) {
                m_rivals.append({*rival, index});
            } else {
                m_claims.insert({claim, index});
                m_isTracked[index] = true;
            }
        }
    }

    /// An advisor's comment on words that it also changes must not be read back as the reason for the change.
    void attachComments()
    {
        for (qsizetype index = 0; index < m_open.notes.size(); ++index) {
            const Note &note = m_open.notes[index];
            if (!note.isPlaced() || !note.edits.isEmpty() || note.source == Source::Person)
                continue;
            for (auto other = firstClaimNear(note.range);
                 other != m_claims.end() && other->first.start <= note.range.end; ++other) {
                if (other->first.touches(note.range) && m_open.notes[other->second].author == note.author)
                    m_rivals.append({other->second, index});
            }
        }
    }

    [[nodiscard]] std::map<Range, qsizetype>::const_iterator firstClaimNear(Range range) const
    {
        const auto next = m_claims.lower_bound({range.start, range.start});
        return next == m_claims.begin() ? next : std::prev(next);
    }

    [[nodiscard]] std::optional<qsizetype> findRival(const Note &note, Range claim) const
    {
        for (auto other = firstClaimNear(claim); other != m_claims.end() && other->first.start <= claim.end;
             ++other) {
            if (other->first.overlaps(claim) || editsConflict(note, m_open.notes[other->second]))
                return other->second;
        }
        return {};
    }

    /// Whether its range is only the word that an insertion was given to stand on.
    [[nodiscard]] bool leansOnNeighbour(const Note &note) const
    {
        const Range edited = spanOfEdits(note.editsInText());
        Note leaning = note;
        leaning.pin(m_manuscript.text(), withNeighbour(m_manuscript.text(), edited));
        return edited.isEmpty() && leaning.range == note.range;
    }

    /// The mark of the footnote that the note begins in.
    [[nodiscard]] std::optional<Range> footnoteMarkFor(const Note &note) const
    {
        const auto footnote = std::ranges::partition_point(
            m_footnotes, [&](const rich::FootnotePlace &each) { return each.text.end < note.range.start; });
        if (footnote == m_footnotes.end() || !footnote->text.touches(note.range))
            return {};
        return footnote->mark;
    }

    [[nodiscard]] Range positionsOf(qsizetype index, const rich::Redline &redline) const
    {
        using Edges = rich::Redline::Edges;
        const Note &note = m_open.notes[index];
        if (!note.isPlaced())
            return {};
        if (const auto mark = footnoteMarkFor(note))
            return redline.positionsOf(*mark, Edges::Without);
        if (note.source != Source::Person)
            return redline.positionsOf(note.range,
                                       m_isTracked[index] ? Edges::WithInsertions : Edges::Without);
        const auto insertion = m_leaning.find(note.range);
        return redline.positionsOf(insertion == m_leaning.end() ? note.range : insertion->second,
                                   Edges::WithInsertions);
    }

    [[nodiscard]] QString wordNote(qsizetype index, bool opensThread) const
    {
        const Note &note = m_open.notes[index];
        NoteInWords remark{.reason = note.reason,
                           .severity = note.severity,
                           .isLocated = note.isPlaced(),
                           .proposal = note.proposal};
        if (!m_isTracked[index])
            remark.replacement = note.replacement();
        if (!opensThread || !note.isPlaced() || remark.replacement || !remark.proposal.isEmpty()
            || footnoteMarkFor(note))
            remark.quote = note.words;
        return wordRemark(remark);
    }

    void addThread(NoteGroup group, const rich::Redline &redline)
    {
        QList<qsizetype> &notes = group.notes;
        std::ranges::stable_partition(notes, [this](qsizetype index) -> bool { return m_isTracked[index]; });
        const Note &opener = m_open.notes[notes.first()];
        if (m_isTracked[notes.first()] && opener.reason.isEmpty() && notes.size() == 1
            && group.replies.isEmpty())
            return;

        QList<rich::Comment> &comments = m_markup.comments;
        const qsizetype root = comments.size();
        for (const qsizetype index : std::as_const(notes)) {
            const Note &note = m_open.notes[index];
            const bool opens = comments.size() == root;
            comments.append({m_names.signature({note.author, note.source}), wordNote(index, opens),
                             note.isPlaced() || opens ? positionsOf(index, redline) : comments[root].range,
                             opens ? -1 : root});
        }
        for (const Reply &reply : std::as_const(group.replies))
            comments.append({m_names.signature({reply.from, reply.source}),
                             wordReply(reply, opener.author, m_names), comments[root].range, root});
    }

    const Manuscript &m_manuscript;
    const QList<rich::FootnotePlace> &m_footnotes;
    const Annotations m_open;
    const AuthorNames &m_names;
    std::vector<bool> m_isTracked;
    std::map<Range, qsizetype> m_claims; ///< The tracked notes, by the text that each keeps for itself.
    std::map<Range, Range> m_leaning;    ///< For the range of a note that leans on a word, its insertion.
    QList<std::pair<qsizetype, qsizetype>> m_rivals;
    MarkedCopy m_markup;
};

} // namespace

MarkedCopy markUp(const Manuscript &manuscript, const QList<rich::FootnotePlace> &footnotes,
                  const Annotations &annotations, const AuthorNames &names)
{
    return Marker(manuscript, footnotes, annotations, names).markUp();
}

} // namespace stet
