#pragma once

#include "base/names.h"
#include "base/result.h"
#include "text/edit.h"

namespace stet {

enum class LineEnd { Lf, CrLf, Cr };
inline constexpr auto lineEndNames = enumNames<LineEnd>("LF", "CRLF", "CR");

struct TextFormat {
    QByteArray encoding = "UTF-8";
    bool hasByteOrderMark = false;
    LineEnd lineEnd = LineEnd::Lf; ///< The file's usual one, which new lines get too.

    friend bool operator==(const TextFormat &, const TextFormat &) = default;
};

/// One character of the text that stands for something else in the file: a line end that is not the
/// usual one, a character that Qt's editor reserves, or a byte that is not of the file's encoding.
struct Quirk {
    qsizetype position = 0;
    QString original;
    QByteArray strayByte; ///< Set instead of `original`.

    friend bool operator==(const Quirk &, const Quirk &) = default;
};

using Quirks = QList<Quirk>;

/// A text with LF line ends, and all that it takes to write the bytes that it was read from.
struct TextFile {
    QString text;
    TextFormat format;
    Quirks quirks; ///< In order.

    /// Returns the quirks of the text that was removed, at their old positions.
    Quirks apply(const Edits &edits);

    /// Puts back quirks whose text is back.
    void restore(const Quirks &removed);

    [[nodiscard]] TextFile sliced(Range range) const;
    void append(const TextFile &more);
    /// From now on the file is written in another encoding, with its stray bytes as they are shown.
    void convertTo(const QByteArray &encoding);

    friend bool operator==(const TextFile &, const TextFile &) = default;
};

/// Detects the encoding unless one is given. Encoding the result always gives the same bytes again.
[[nodiscard]] Result<TextFile> decodeText(QByteArrayView bytes, const QByteArray &encoding = {});

/// Fails with ErrorCode::Unencodable sooner than write a substitute for any character.
[[nodiscard]] Result<QByteArray> encodeText(const TextFile &file);

/// Text from a clipboard or a model in the form that a TextFile holds.
[[nodiscard]] QString withPlainLineEnds(QString text);

} // namespace stet
