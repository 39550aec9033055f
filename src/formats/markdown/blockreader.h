#pragma once

#include "formats/rich/richtext.h"

namespace stet::rich {

struct MarkOfFootnote {
    Range range; ///< In the draft.
    QString label;
};

/// One block of a draft, made ready for md4c.
struct MarkdownSource {
    QStringView draft;
    Range range;

    /// As long as the block, with whatever md4c would misread put out of its way. The words that it finds
    /// here are taken from the draft, so a stand-in need only be of the same kind: letter, mark or space.
    QString masked;

    QList<MarkOfFootnote> footnoteMarks; ///< In order.
    QString linkDefinitions;             ///< Those that the block uses.
    bool isTable = false;
};

/// The rule below the header, if `block` begins as a table does.
[[nodiscard]] std::optional<Range> findTableRule(const QString &block);

/// The block's paragraphs, whose lists count their depth from the block's own first marker.
[[nodiscard]] Paragraphs readBlock(const MarkdownSource &source);

} // namespace stet::rich
