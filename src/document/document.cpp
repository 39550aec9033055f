#include "document/document.h"

#include <ranges>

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

void Document::type(const Edits &typed)
{
    const Edits edits = confinedToFiles(m_files, typed);
    if (edits.isEmpty())
        return;
    expectKeys();
    const Edit &edit = edits.first();
    Step step{edits, ++m_lastVersion};
    const bool isCut = edits.size() == 1 && edit.text.isEmpty() && !isKeystroke(invertEdits(text(), edits));
    if (isCut) {
        m_lastCut = passageAt(edit.range);
    } else if (edits.size() == 1 && !edit.text.isEmpty() && edit.text == m_lastCut.content.text) {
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
    rearrange(title, confinedToFiles(m_files, edits), notes);
}

void Document::rearrange(const QString &title, const Edits &edits, const QList<Note> &notes)
{
    if (!edits.isEmpty() || !notes.isEmpty())
        push(title, {.edits = edits, .version = ++m_lastVersion, .notes = notes});
}

void Document::insert(const QString &title, qsizetype position, const TextFile &content)
{
    Step step{{{{position, position}, content.text}}, ++m_lastVersion};
    carry(step, {content}, position);
    push(title, std::move(step));
}

void Document::move(const QString &title, Range passage, qsizetype to)
{
    if (passage.isEmpty() || passage.touches({to, to}))
        return;
    const Passage moved = passageAt(passage);
    Step step{{{passage, {}}, {{to, to}, moved.content.text}}, ++m_lastVersion};
    std::ranges::sort(step.edits, {}, &Edit::range);
    carry(step, moved, to < passage.start ? to : to - passage.length());
    push(title, std::move(step));
}

void Document::asOneStep(const QString &title, const std::function<void()> &changes)
{
    m_groupTitle = title;
    for (const TrackedNote &tracked : m_notes.all()) {
        if (tracked.note.isPlaced() && !tracked.isStale)
            m_standing.insert(tracked.note.id);
    }
    changes();
    m_standing.clear();
    if (std::exchange(m_groupTitle, {}).isEmpty())
        m_undoStack.endMacro();
}

void Document::push(const QString &title, Step step)
{
    if (!m_groupTitle.isEmpty())
        m_undoStack.beginMacro(std::exchange(m_groupTitle, {}));
    QSet<QString> staying = m_standing;
    for (const Note &note : std::as_const(step.placements.carried))
        staying.remove(note.id);
    const RangeMapper mapper(step.edits);
    for (const QString &id : std::as_const(staying)) {
        const Note &note = m_notes.find(id)->note;
        if (mapper.touches(note.range.widened(Surroundings::reach)))
            step.placements.carried.emplaceBack(note).range = mapper.map(note.range);
    }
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

bool Document::followWithFiles(const Edits &edits)
{
    const Edit &edit = edits.first();
    if (edits.size() == 1 && liesInOneFile(m_files, edit.range) && !edit.text.contains(labelMark)) {
        const qsizetype index = indexOfFileAt(m_files, edit.range.start);
        m_files[index].text.end += edit.growth();
        for (FileSpan &later : std::views::drop(m_files, index + 1)) {
            later.label = later.label.shifted(edit.growth());
            later.text = later.text.shifted(edit.growth());
        }
        return false;
    }
    const FileSpans before = std::exchange(m_files, findFiles(text()));
    return !std::ranges::equal(before, std::as_const(m_files), [](const FileSpan &a, const FileSpan &b) {
        return a.entry == b.entry && a.hasText == b.hasText;
    });
}

Document::Passage Document::passageAt(Range range) const
{
    Passage passage{m_file.sliced(range), m_notes.within(range)};
    for (Note &note : passage.notes)
        note.range = note.range.shifted(-range.start);
    return passage;
}

void Document::carry(Step &step, const Passage &passage, qsizetype position)
{
    for (const Quirk &quirk : passage.content.quirks)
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
    bool haveFilesChanged = false;
    if (!step.edits.isEmpty()) {
        emit aboutToEdit();
        m_version = step.version;
        reverse.quirks = m_file.apply(step.edits);
        m_file.restore(step.quirks);
        haveFilesChanged = followWithFiles(step.edits);
        reverse.placements = m_notes.follow(step.edits, step.placements);
    }
    m_notes.put(notes);
    if (!step.edits.isEmpty())
        emit edited(step.edits);
    if (haveFilesChanged)
        emit filesChanged();
    return reverse;
}

} // namespace stet
