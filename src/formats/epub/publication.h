#pragma once

#include "formats/losses.h"
#include "formats/rich/richtext.h"

#include <optional>

namespace stet::epub {

/// One file of an e-book. Pages stand in the order of reading.
struct Item {
    QString name;
    QString mediaType;
    QByteArray bytes;
    QString properties; ///< `nav` or `cover-image`

    [[nodiscard]] bool isPage() const { return name.endsWith(u".xhtml"); }
};

struct Publication {
    QString title;
    QString author;
    QString language;
    bool isRightToLeft = false;
    bool hasPictures = false; ///< Besides the cover.
    bool describesPictures = true;
    QList<Item> items;
};

/// The cover, title page, contents, chapters and pictures of the texts, of which the last is the book itself.
/// Its images must have been embedded.
[[nodiscard]] Publication compose(const QList<rich::Text> &texts, const std::optional<rich::Image> &cover,
                                  Losses &losses);

} // namespace stet::epub
