#include "document/notes/mutedkinds.h"

#include "document/notes/notecommands.h"

namespace stet {

bool MutedKinds::isWorthOffering(const QString &kind) const
{
    constexpr qsizetype several = 3;
    const auto count = [&](NoteState state) {
        return std::ranges::count_if(m_document.notes().all(), [&](const TrackedNote &tracked) {
            return tracked.note.state == state && tracked.note.kind() == kind;
        });
    };
    const qsizetype refused = count(NoteState::Dismissed);
    return !kind.isEmpty() && refused >= several
           && refused > count(NoteState::Accepted) + count(NoteState::Done)
           && !(all() + listOf(properties::keptKinds)).contains(kind);
}

void MutedKinds::mute(const QString &kind)
{
    QStringList open;
    for (const TrackedNote &tracked : m_document.notes().all()) {
        if (tracked.note.state == NoteState::Open && tracked.note.kind() == kind)
            open.append(tracked.note.id);
    }
    setNoteState(m_document, open, NoteState::Dismissed);
    setMember(properties::mutedKinds, kind, true);
}

void MutedKinds::keep(const QString &kind)
{
    setMember(properties::keptKinds, kind, true);
    setMember(properties::mutedKinds, kind, false);
}

QStringList MutedKinds::listOf(const Property<QString> &property) const
{
    return m_record.value(property).split(u' ', Qt::SkipEmptyParts);
}

void MutedKinds::setMember(const Property<QString> &property, const QString &kind, bool isMember)
{
    QStringList kinds = listOf(property);
    kinds.removeAll(kind);
    if (isMember)
        kinds.append(kind);
    m_record.setValue(property, kinds.join(u' '));
}

} // namespace stet
