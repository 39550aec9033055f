#pragma once

#include "base/result.h"

#include <QDir>
#include <QString>

#include <array>

namespace stet {

class Manuscript;

/// What a title page or a shop says about a book. Any of it may be empty.
struct BookDetails {
    QString title;
    QString shortTitle; ///< For the head of each page.
    QString author;     ///< Their own name, which heads the contact block.
    QString penName;
    QString contact;  ///< Address, telephone and e-mail, on their lines.
    QString language; ///< See languageTag().
    QString cover;    ///< A picture's path, from folderOfBook().
    QString identifier;

    /// The name that the book goes out under.
    [[nodiscard]] QString byline() const { return penName.isEmpty() ? author : penName; }
    /// With the gaps filled from `others`.
    [[nodiscard]] BookDetails orElse(const BookDetails &others) const;

    [[nodiscard]] QString toJson() const;
    [[nodiscard]] static BookDetails fromJson(const QString &json);

    friend bool operator==(const BookDetails &, const BookDetails &) = default;
};

struct DetailField {
    const char *key; ///< In the store and in JSON. Options and front matter may have `-` for its `_`.
    QString BookDetails::*value;
};
inline constexpr std::array<DetailField, 8> detailFields{{{"title", &BookDetails::title},
                                                          {"short_title", &BookDetails::shortTitle},
                                                          {"author", &BookDetails::author},
                                                          {"pen_name", &BookDetails::penName},
                                                          {"contact", &BookDetails::contact},
                                                          {"language", &BookDetails::language},
                                                          {"cover", &BookDetails::cover},
                                                          {"identifier", &BookDetails::identifier}}};

/// What the text tells of itself: by its front matter or title page, its first heading and its words.
/// `checkedLanguage` is the one that the writer has chosen for spelling, if any.
[[nodiscard]] BookDetails impliedDetails(const Manuscript &manuscript, const QString &checkedLanguage);

/// `en-GB` for `en_gb`, and `de` for `German`. Empty if it names no language.
[[nodiscard]] QString languageTag(const QString &language);

/// Where the pictures of the book at `path` are looked for.
[[nodiscard]] QDir folderOfBook(const QString &path);

/// Fails, naming the cause, unless the file is a picture that an e-book can hold.
[[nodiscard]] Result<void> vetCover(const QString &path);

/// The path to keep for a cover: one that moves with the book, if the picture is in its folder.
[[nodiscard]] QString coverPathIn(const QDir &folder, const QString &picture);

} // namespace stet
