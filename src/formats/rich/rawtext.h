#pragma once

#include "formats/rich/richtext.h"

namespace stet::rich {

/// A text while it is being read: its runs have no positions yet, and its comments are marks among them.
struct RawText {
    Paragraphs body;
    QList<Paragraphs> footnotes;
    QList<std::pair<QString, Comment>> comments; ///< Each with the id that its marks have.
    QList<Revision> revisions;
    QHash<QString, Image> images;
    QString imageFolder; ///< As the Markdown is to name it.

    /// Each of these returns the run that stands for what it has added.
    [[nodiscard]] Run addFootnote(const Paragraphs &note);
    [[nodiscard]] Run addImage(const QByteArray &bytes, const QString &suffix);
    [[nodiscard]] Run addComment(const QString &author, const QString &words, QString id = {});

    [[nodiscard]] bool isEmpty() const
    {
        return comments.isEmpty() && std::ranges::all_of(body, &Paragraph::isBlank);
    }
    [[nodiscard]] Text finished() const;
};

} // namespace stet::rich
