#pragma once

#include "manuscript/index/bookindex.h"

/// How each kind of index is read, and how it spells a list of entries, one string for each.
namespace stet::indexes {

[[nodiscard]] Result<BookIndex> readSummary(const QString &text);
[[nodiscard]] Result<BookIndex> readLeanpub(const QString &text);
[[nodiscard]] Result<BookIndex> readLongform(const QString &text);
[[nodiscard]] Result<BookIndex> readQuarto(const QString &text);

[[nodiscard]] QStringList spellSummary(const BookIndex &index, const QList<IndexLine> &lines);
[[nodiscard]] QStringList spellLeanpub(const BookIndex &index, const QList<IndexLine> &lines);
[[nodiscard]] QStringList spellLongform(const BookIndex &index, const QList<IndexLine> &lines);
[[nodiscard]] QStringList spellQuarto(const BookIndex &index, const QList<IndexLine> &lines);

/// Each with its line break.
[[nodiscard]] QList<Range> linesOf(QStringView text);
/// `line` counts from 0.
[[nodiscard]] tl::unexpected<Error> brokenAt(qsizetype line, const QString &cause);

} // namespace stet::indexes
