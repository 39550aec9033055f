#pragma once

#include "manuscript/manuscript.h"

#include <QHash>

namespace stet {

/// Places in a ChapterList, in order. They count from 0, so they are never shown or sent: numberOf() is.
using ChapterIndexes = QList<qsizetype>;

/// The scenes of a screenplay or the chapters of prose, and the one rule by which a number finds them.
class ChapterList {
public:
    /// An act, a book or any other heading above chapters.
    struct Part {
        QString name; ///< Its heading, without a title after a colon.
        ChapterIndexes chapters;
    };

    ChapterList() = default;
    explicit ChapterList(const Manuscript &manuscript);

    [[nodiscard]] bool isScreenplay() const { return m_isScreenplay; }
    [[nodiscard]] qsizetype size() const { return m_chapters.size(); }
    [[nodiscard]] const OutlineEntry &operator[](qsizetype chapter) const { return m_chapters[chapter]; }
    [[nodiscard]] const QList<OutlineEntry> &entries() const { return m_chapters; }
    [[nodiscard]] const QList<Part> &parts() const { return m_parts; }
    [[nodiscard]] ChapterIndexes all() const;

    /// The chapters that print this number, in figures, numerals or words. If none does, the one at that
    /// place, counting from 1. "[7]" is the seventh whatever is printed. With `among`, "2" also finds "3.2".
    [[nodiscard]] ChapterIndexes find(const QString &number, const ChapterIndexes &among = {}) const;
    [[nodiscard]] bool prints(const QString &number) const;

    /// The part whose name tells a chapter from the others that print its number; empty if there is none.
    [[nodiscard]] QString qualifierOf(qsizetype chapter) const;

    /// What finds this scene and no other: "5", "12A", "3 (Book Two)" or "[7]".
    [[nodiscard]] QString numberOf(qsizetype chapter) const;

    /// "Scene 5" or "Chapter 5".
    [[nodiscard]] QString nameOf(qsizetype chapter) const;

    /// The name with the heading.
    [[nodiscard]] QString titleOf(qsizetype chapter) const;

    /// "3 scenes" or "3 chapters".
    [[nodiscard]] QString count(qsizetype chapters) const;

    /// "3–5, 9".
    [[nodiscard]] QString listNumbers(const ChapterIndexes &indexes) const;

private:
    bool m_isScreenplay = false;
    QList<OutlineEntry> m_chapters;
    QList<Part> m_parts;
    QStringList m_keys; ///< Each chapter's printed number, the same however it is spelt.
    QHash<QString, ChapterIndexes> m_byKey;
};

} // namespace stet
