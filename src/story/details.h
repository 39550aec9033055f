#pragma once

#include "base/names.h"
#include "text/range.h"

#include <QList>

namespace stet {

enum class DetailKind { Number, Name, Negation, Quotation, Citation, Link, Footnote, Term, Copy };
inline constexpr auto detailKindNames = enumNames<DetailKind>(
    "number", "name", "negation", "quotation", "citation", "link", "footnote", "protected_term", "copy");

/// Something in a passage that a rewrite should carry over, or should not bring in.
struct Detail {
    DetailKind kind = DetailKind::Number;
    Range range;
    QString key;             ///< The same however it is written: `11` for "eleven".
    QString unit;            ///< Of a number, if it has one.
    bool isDoubtful = false; ///< Such as "one": it can stand in for another detail, but is never missed.
};

using Details = QList<Detail>;

/// Links, footnote marks and citations, in the order of the text.
[[nodiscard]] Details findReferences(const QString &text);

/// The text with those blanked out, so that the figures and names inside them are not found twice.
[[nodiscard]] QString withoutReferences(QString text);

/// In digits of any script, in English words and in Chinese numerals.
[[nodiscard]] Details findNumbers(const QString &text);

[[nodiscard]] Details findNegations(const QString &text);

/// Dialogue too, since code cannot tell it from a quoted source.
[[nodiscard]] Details findQuotations(const QString &text);

/// The stretches between blank lines.
[[nodiscard]] QList<Range> findParagraphs(const QString &text);

} // namespace stet
