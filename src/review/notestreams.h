#pragma once

#include "manuscript/note.h"

class QDataStream;

namespace stet {

/// What a model wrote, in the binary form of the result cache. A change here needs a new number in
/// reviewCacheKind().
QDataStream &operator<<(QDataStream &out, const Note &note);
QDataStream &operator>>(QDataStream &in, Note &note);
QDataStream &operator<<(QDataStream &out, const Thread &thread);
QDataStream &operator>>(QDataStream &in, Thread &thread);

} // namespace stet
