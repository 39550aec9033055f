#pragma once

#include "manuscript/note.h"

namespace stet {

/// Notes that overlap, directly or through a chain, in the order of the text.
using Cluster = QList<Note>;

/// The clusters in which two or more different advisors have spoken.
[[nodiscard]] QList<Cluster> findClusters(const QList<Note> &notes);

/// The cluster, with Source::Builtin on each note for which no model need speak: one whose advisor is not on
/// the `panel`, or whose edit another has proposed already.
[[nodiscard]] Cluster sparingTheModel(Cluster cluster, const QStringList &panel);

/// The advisors whose notes in the cluster a model wrote, each once. A model answers for these alone.
[[nodiscard]] QStringList modelSpeakers(const Cluster &cluster);

/// A thread without replies.
[[nodiscard]] Thread threadOf(const Cluster &cluster);

/// Where the built-in notes stand towards the notes they overlap, as far as their edits tell.
[[nodiscard]] QList<Reply> builtinReplies(const Cluster &cluster);

} // namespace stet
