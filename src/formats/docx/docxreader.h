#pragma once

#include "base/result.h"
#include "formats/losses.h"
#include "formats/rich/richtext.h"

namespace stet::docx {

struct Content {
    rich::Text text; ///< Its footnotes and endnotes follow the body, labelled from 1.
    Losses losses;
};

/// Images get plain names of Stet's own, within `imageFolder`.
[[nodiscard]] Result<Content> read(const QByteArray &bytes, const QString &imageFolder);

} // namespace stet::docx
