#pragma once

#include "interview/transcript.h"

namespace stet::interview {

/// Brings the brief up to date with the answers, a sentence to a line. A line or a term that the writer has
/// added, changed or removed stays as they left it.
void updateBrief(Brief &brief, Transcript &transcript);

/// The terms that an answer on what must not change asks for, as far as code can tell: those in quotation
/// marks, and names or single words in a list that the draft has too.
[[nodiscard]] QStringList findTerms(const QString &answer, const QString &draft);

/// The parts that the brief's structure names, in the writer's words.
[[nodiscard]] QStringList outlineOf(const Brief &brief);

/// An edit that puts the parts in as headings, after the paragraph at `caret`.
[[nodiscard]] Edit insertOutline(QStringView text, qsizetype caret, const QStringList &parts);

} // namespace stet::interview
