#pragma once

#include "base/names.h"
#include "manuscript/manuscript.h"

namespace stet {

enum class Progress { Draft, Revised, Done };
inline constexpr auto progressNames = enumNames<Progress>("draft", "revised", "done");

/// A part, chapter, heading or scene, with what the writer has noted about it.
struct BinderRow : OutlineEntry {
    Progress status = Progress::Draft;
    QString synopsis;
};

using BinderRows = QList<BinderRow>;

/// The outline, with the scenes between the breaks of each entry below it.
[[nodiscard]] BinderRows findBinderRows(const Manuscript &manuscript);

/// A row's status and synopsis are private comments below its heading, or fields of its file's front matter.
/// So they move with it, undo knows them, and no export or model gets them.
enum class RowField { Status, Synopsis };

/// An empty value takes the field away. `own` is the text of the row's file.
[[nodiscard]] Edit editToSetField(QStringView text, Syntax syntax, const OutlineEntry &row, Range own,
                                  RowField field, const QString &value);
/// Where the row's own prose begins, after its heading, its front matter and its fields.
[[nodiscard]] qsizetype bodyStartOf(QStringView text, const OutlineEntry &row, Range own);
/// Gives a field of YAML front matter another value, if `own` has that field.
[[nodiscard]] std::optional<Edit> editToFrontMatter(QStringView text, Range own, const QString &key,
                                                    const QString &value);

} // namespace stet
