#pragma once

#include "story/lines.h"
#include "text/contentwords.h"

namespace stet::ask {

/// One part of a tool's result, still whole. It is cut only when it is put into a prompt, and so can be cut
/// again to other measures for the answer.
struct Piece {
    enum class Kind {
        Chapter,
        Neighbour, ///< The edge of a chapter beside one that was asked about.
        Passage,   ///< Some lines of a chapter.
        Table,     ///< What Stet has counted or kept, and not the manuscript's own words.
    };

    Kind kind = Kind::Table;
    qsizetype chapter = -1;
    QString title;
    QString facts; ///< Never cut.
    PrintedLines lines;
    double rank = 1; ///< From 0 to 1, among the pieces of its result.

    /// The size of all of it, with its title.
    [[nodiscard]] qint64 tokens() const;

    /// The least size at which it is worth sending.
    [[nodiscard]] qint64 fewestTokens() const;
};

/// A piece as it is sent or shown.
struct Extract {
    QString title;
    QString facts;
    QString text;
    bool isCut = false;
    qsizetype chapter = -1;
    qsizetype position = -1; ///< Where it begins in the manuscript, if it is from there.
    QString opening;         ///< The words at `position`, by which to find it after edits.

    [[nodiscard]] QString body() const { return (facts + u'\n' + text).trimmed(); }
    [[nodiscard]] QString whole() const { return title + u'\n' + body(); }
};

/// If the piece is larger than `tokens`, keeps its key lines and says so. Those with words of `focus` come
/// first, then its opening and its close, then lines with rare words from all along it.
[[nodiscard]] Extract extractOf(const Piece &piece, qint64 tokens, const ContentWords &focus);

/// Shares out `tokens` in proportion to the weights, passing on what a small piece does not need.
[[nodiscard]] QList<qint64> shareTokens(const QList<Piece> &pieces, const QList<double> &weights,
                                        qint64 tokens);

} // namespace stet::ask
