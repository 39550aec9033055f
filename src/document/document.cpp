#include "document/document.h"

namespace stet {

/// Undo and redo are the same act: perform the steps held, and hold their reverses instead.
class Document::Command final : public QUndoCommand {
public:
    enum class Kind { Whole, Typing };

    Command(Document &document, const QString &title, Step step, Kind kind)
        : QUndoCommand(title),
          m_document(document),
          m_kind(kind),
          m_lastTyped(step.edits.value(0)),
          m_steps{std::move(step)}
    {
    }

    void redo() override { reverse(); }
    void undo() override { reverse(); }

    [[nodiscard]] int id() const override { return m_kind == Kind::Typing ? 1 : -1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto &next = *static_cast<const Command *>(other);
        if (!followsOn(next.m_lastTyped))
            return false;
        m_steps += next.m_steps;
        m_lastTyped = next.m_lastTyped;
        return true;
    }

private:
    void reverse()
    {
        std::ranges::reverse(m_steps);
        for (Step &step : m_steps)
            step = m_document.perform(step);
    }

    [[nodiscard]] bool followsOn(const Edit &edit) const
    {
        const qsizetype caret = m_lastTyped.rangeAfter().end;
        if (edit.text.isEmpty() || m_lastTyped.text.isEmpty())
            return edit.text == m_lastTyped.text && edit.range.touches({caret, caret});
        const bool startsWord = m_lastTyped.text.back().isSpace() && !edit.text.front().isSpace();
        return edit.range.end == caret && !startsWord;
    }

    Document &m_document;
    Kind m_kind;
    Edit m_lastTyped;
    QList<Step> m_steps; ///< To be performed from the last to the first.
};

Document::Document(TextFile file) : m_file(std::move(file)) {}

void Document::type(const Edits &edits)
{
    if (edits.isEmpty())
        return;
    const Edit &edit = edits.first();
    Step step{edits, ++m_lastVersion};
    const bool isCut = edits.size() == 1 && edit.text.isEmpty() && !isKeystroke(invertEdits(text(), edits));
    if (isCut) {
        m_lastCut = passageAt(edit.range);
    } else if (edits.size() == 1 && !edit.text.isEmpty() && edit.text == m_lastCut.text) {
        Passage pasted = std::exchange(m_lastCut, {});
        // If the cut was undone, this is a copy, and the notes stay with the original.
        pasted.notes.removeIf([this](const Note &note) {
            const TrackedNote *tracked = m_notes.find(note.id);
            return !tracked || !tracked->note.range.isEmpty();
        });
        carry(step, pasted, edit.range.start);
    }
    const auto kind = isKeystroke(edits) && !isCut ? Command::Kind::Typing : Command::Kind::Whole;
    m_undoStack.push(new Command(*this, tr("Typing"), std::move(step), kind));
}

void Document::change(const QString &title, const Edits &edits, const QList<Note> &notes)
{
    if (!edits.isEmpty() || !notes.isEmpty())
        m_undoStack.push(new Command(*this, title,
                                     {.edits = edits, .version = ++m_lastVersion, .notes = notes},
                                     Command::Kind::Whole));
}

void Document::move(const QString &title, Range passage, qsizetype to)
{
    if (passage.isEmpty() || passage.touches({to, to}))
        return;
    const Passage moved = passageAt(passage);
    Step step{{{passage, {}}, {{to, to}, moved.text}}, ++m_lastVersion};
    std::ranges::sort(step.edits, {}, &Edit::range);
    carry(step, moved, to < passage.start ? to : to - passage.length());
    m_undoStack.push(new Command(*this, title, std::move(step), Command::Kind::Whole));
}

void Document::adoptFormat(const TextFile &file)
{
    Q_ASSERT(file.text == m_file.text);
    if (file.format == m_file.format && file.quirks == m_file.quirks)
        return;
    m_file.format = file.format;
    m_file.quirks = file.quirks;
    emit formatChanged();
}

void Document::convertTo(const QByteArray &encoding)
{
    m_file.convertTo(encoding);
    emit formatChanged();
}

Document::Passage Document::passageAt(Range range) const
{
    Passage passage{.text = range.of(text()).toString(), .notes = m_notes.within(range)};
    for (Note &note : passage.notes)
        note.range = note.range.shifted(-range.start);
    for (const Quirk &quirk : m_file.quirks) {
        if (range.contains(quirk.position))
            passage.quirks.emplaceBack(quirk).position -= range.start;
    }
    return passage;
}

void Document::carry(Step &step, const Passage &passage, qsizetype position)
{
    for (const Quirk &quirk : passage.quirks)
        step.quirks.emplaceBack(quirk).position += position;
    for (const Note &note : passage.notes)
        step.placements.carried.emplaceBack(note).range = note.range.shifted(position);
}

Document::Step Document::perform(const Step &step)
{
    Step reverse{.edits = invertEdits(m_file.text, step.edits), .version = m_version};
    QList<Note> notes;
    for (const Note &note : step.notes) {
        // A later review may have replaced the note, and undo does not bring it back.
        if (const TrackedNote *current = m_notes.find(note.id)) {
            reverse.notes.append(current->note);
            notes.append(note);
        }
    }
    if (!step.edits.isEmpty()) {
        emit aboutToEdit();
        m_version = step.version;
        reverse.quirks = m_file.apply(step.edits);
        m_file.restore(step.quirks);
        reverse.placements.restored = m_notes.follow(step.edits, step.placements);
    }
    m_notes.put(notes);
    if (!step.edits.isEmpty())
        emit edited(step.edits);
    return reverse;
}

} // namespace stet
