#pragma once

#include "text/edit.h"

#include <QTextLayout>

namespace stet {

struct Colours;

/// A passage with its changes shown in place: what goes, and then what comes.
struct DiffText {
    struct Span {
        Range range;
        bool isAdded = false;
    };

    QString text;
    QList<Span> spans;

    /// Adds `passage` of `source`, with those of `edits` that lie in it.
    void append(QStringView source, Range passage, const Edits &edits);

    /// Struck through and underlined as well as coloured.
    [[nodiscard]] QList<QTextLayout::FormatRange> formats(const Colours &colours) const;
};

} // namespace stet
