#pragma once

#include "text/edit.h"

#include <QTextLayout>

namespace stet {

struct Colours;

/// A passage with its changes shown in place: what goes, and then what comes.
struct DiffText {
    enum class Look { Removed, Added, Italic, Bold };

    struct Span {
        Range range;
        Look look = Look::Removed;
    };

    QString text;
    QList<Span> spans;

    /// Adds `passage` of `source`, with those of `edits` that lie in it.
    /// `looks` are those of `source`.
    void append(QStringView source, Range passage, const Edits &edits, const QList<Span> &looks = {});

    /// Struck through and underlined as well as coloured.
    [[nodiscard]] QList<QTextLayout::FormatRange> formats(const Colours &colours) const;
};

} // namespace stet
