#pragma once

#include "formats/docx/xmlreader.h"
#include "formats/rich/richtext.h"

#include <array>

namespace stet::docx {

/// Works out the numbers that Word shows before paragraphs, but does not store.
class Numbering {
public:
    struct Label {
        rich::ListMark mark = rich::ListMark::None;
        int number = 1;
        int list = 0; ///< See Paragraph::list.
        QString text; ///< As Word shows it.
        bool isDecimal = true;
        bool hasWords = false; ///< As in "Chapter 3", for which a list has no place.
    };

    void read(XmlReader &xml);

    /// The label of the next paragraph in this list. Unless `counts`, the one after it gets the same.
    [[nodiscard]] Label next(const QString &list, int level, bool counts);

private:
    struct Level {
        QString format;
        QString pattern;
        int start = 1;
    };

    using Levels = std::array<Level, rich::deepestIndent>;
    using Counters = std::array<std::optional<int>, rich::deepestIndent>;

    /// Lists with one definition count on from each other, unless they are told to start again.
    struct List {
        QString definition;
        QHash<int, Level> levels;
        QHash<int, int> restarts;
    };

    static Level readLevel(XmlReader &xml);
    void readList(XmlReader &xml);

    QHash<QString, Levels> m_definitions;
    QHash<QString, QString> m_styleOwners; ///< For each list style, the definition that holds its levels.
    QHash<QString, QString> m_styleUsers;  ///< For each definition without levels, its list style.
    QHash<QString, List> m_lists;
    QHash<QString, Counters> m_counters; ///< By definition.
    std::array<std::pair<int, int>, rich::deepestIndent>
        m_due{}; ///< For each level, its list and the next number.
};

} // namespace stet::docx
