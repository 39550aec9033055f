#pragma once

#include "formats/projects/bookbuilder.h"

namespace stet::projects {

struct NovelWriterContext {
    QString writer;
    QHash<QString, QString> replacements; ///< What each `<key>` stands for.
};

/// Reads one of novelWriter's documents, whose markup is like Markdown and is not, into the entry's text and
/// fields.
void readNovelWriterText(const QString &source, const NovelWriterContext &context, BinderEntry &entry,
                         Losses &losses);

} // namespace stet::projects
