#pragma once

#include "review/filters/notefilter.h"

namespace stet {

/// Holds back a model's edit that would break the text: one that replaces its whole quote with new words for
/// a part of it, leaves a sentence a fragment, or leaves a mark without its partner.
class UnsafeEditFilter final : public NoteFilter {
public:
    explicit UnsafeEditFilter(QString text) : m_text(std::move(text)) {}

    [[nodiscard]] Outcome judge(const Note &note) const override;

private:
    QString m_text;
};

/// Makes the note's edit a proposal, for the writer to read.
void holdEdit(Note &note);

} // namespace stet
