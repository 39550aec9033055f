#pragma once

#include "base/json.h"
#include "manuscript/note.h"

namespace stet {

/// Notes and threads as they are stored. Fields may be added, with a default for when they are missing, but
/// never changed. Reading throws if the JSON is damaged, and keeps the id that it finds if there is none.
void to_json(Json &json, const Note &note);
void from_json(const Json &json, Note &note);
void to_json(Json &json, const Thread &thread);
void from_json(const Json &json, Thread &thread);

} // namespace stet
