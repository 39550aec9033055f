#pragma once

#include "document/bookrecord.h"
#include "document/document.h"

namespace stet {

/// The kinds of note that the writer wants no more of in one book. See Note::kind().
class MutedKinds {
public:
    MutedKinds(Document &document, BookRecord &record) : m_document(document), m_record(record) {}

    [[nodiscard]] QStringList all() const { return listOf(properties::mutedKinds); }

    /// Whether the writer has refused several notes of the kind, and more than they took, and has yet to be
    /// asked about it.
    [[nodiscard]] bool isWorthOffering(const QString &kind) const;

    /// Also dismisses the open notes of the kind, as one undo step.
    void mute(const QString &kind);

    /// Has the kind raised, and never offered for muting again.
    void keep(const QString &kind);

private:
    [[nodiscard]] QStringList listOf(const Property<QString> &property) const;
    void setMember(const Property<QString> &property, const QString &kind, bool isMember);

    Document &m_document;
    BookRecord &m_record;
};

} // namespace stet
