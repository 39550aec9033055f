#pragma once

#include "base/result.h"
#include "formats/losses.h"
#include "formats/rich/rawtext.h"

#include <functional>

namespace stet::projects {

/// What a Scrivener text refers to.
struct ScrivenerContext {
    /// A comment or a footnote in the inspector.
    struct Remark {
        QString id;
        QString author;
        rich::Paragraphs words;
        bool isFootnote = false;
    };

    QString writer;
    std::function<Result<QByteArray>(const QString &name)> readPicture;
    QStringList styles; ///< Their names, by the numbers in the tags.
    QList<Remark> remarks;
};

/// Scrivener writes its styles, annotations, footnotes and linked pictures into the RTF as text, and anchors
/// its comments by links. This puts the things themselves in their place.
void resolveScrivenerTags(rich::RawText &text, const ScrivenerContext &context, Losses &losses);

} // namespace stet::projects
