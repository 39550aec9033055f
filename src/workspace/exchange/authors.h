#pragma once

#include "formats/notes/annotations.h"
#include "workspace/workspace.h"

namespace stet {

/// What the writer's own comments and replies are signed with.
inline const Setting<QString> writerNameSetting{"exchange/name"};

[[nodiscard]] AuthorNames authorNames(Workspace &workspace);

/// All of the book's notes and threads, whatever has become of them.
[[nodiscard]] Annotations annotationsIn(const NoteTable &table);

} // namespace stet
