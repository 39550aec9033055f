#pragma once

#include "manuscript/manuscript.h"

namespace stet {

/// Places in a SceneList, in order. They count from 0, so they are never shown or sent: numberOf() is.
using SceneIndexes = QList<qsizetype>;

/// The scenes of a screenplay or the chapters of prose, and the one rule by which a number finds them.
class SceneList {
public:
    /// An act, a book or any other heading above scenes.
    struct Part {
        QString name; ///< Its heading, without a title after a colon.
        SceneIndexes scenes;
    };

    SceneList() = default;
    explicit SceneList(const Manuscript &manuscript);

    [[nodiscard]] bool isScreenplay() const { return m_isScreenplay; }
    [[nodiscard]] qsizetype size() const { return m_scenes.size(); }
    [[nodiscard]] const OutlineEntry &operator[](qsizetype scene) const { return m_scenes[scene]; }
    [[nodiscard]] const QList<OutlineEntry> &entries() const { return m_scenes; }
    [[nodiscard]] const QList<Part> &parts() const { return m_parts; }
    [[nodiscard]] SceneIndexes all() const;

    /// The scenes that print this number, in figures, numerals or words. If none does, the one at that place,
    /// counting from 1. "[7]" is the seventh whatever is printed. With `among`, "2" also finds "3.2".
    [[nodiscard]] SceneIndexes find(const QString &number, const SceneIndexes &among = {}) const;
    [[nodiscard]] bool prints(const QString &number) const;

    /// The part whose name tells a scene from the others that print its number; empty if there is none.
    [[nodiscard]] QString qualifierOf(qsizetype scene) const;

    /// What finds this scene and no other: "5", "12A", "3 (Book Two)" or "[7]".
    [[nodiscard]] QString numberOf(qsizetype scene) const;

    /// "Scene 5" or "Chapter 5".
    [[nodiscard]] QString nameOf(qsizetype scene) const;

    /// The name with the heading.
    [[nodiscard]] QString titleOf(qsizetype scene) const;

    /// "3 scenes" or "3 chapters".
    [[nodiscard]] QString count(qsizetype scenes) const;

private:
    bool m_isScreenplay = false;
    QList<OutlineEntry> m_scenes;
    QList<Part> m_parts;
    QStringList m_keys; ///< Each scene's printed number, the same however it is spelt.
    QHash<QString, SceneIndexes> m_byKey;
};

} // namespace stet
