#pragma once

#include "formats/docx/xmlreader.h"
#include "formats/rich/richtext.h"

namespace stet::docx {

/// What `w:rPr` says. A look that it does not mention is left to the style.
struct RunProperties {
    QString style;
    rich::Looks on;
    rich::Looks off;
    std::optional<bool> isHidden;
    QString font;
    bool isColoured = false;

    /// Takes in the child of `w:rPr` that has just begun.
    void read(const XmlReader &xml);

    [[nodiscard]] rich::Looks over(rich::Looks inherited) const { return (inherited | on) & ~off; }
};

/// What `w:pPr` says.
struct ParagraphProperties {
    QString style;
    std::optional<int> outlineLevel; ///< From 0. Body text has 9.
    std::optional<QString> list;     ///< The id of a numbering; "0" for none.
    std::optional<int> listLevel;
    std::optional<int> indent; ///< Of all lines but a first that is further in, in twentieths of a point.
    std::optional<bool> isCentred;

    /// Takes in the child of `w:pPr` that has just begun.
    void read(XmlReader &xml);
    void inherit(const ParagraphProperties &base);
};

/// A style with all that it inherits.
struct NamedStyle {
    ParagraphProperties paragraph;
    rich::Looks looks;
    std::optional<bool> isHidden;
    QString font;
    std::optional<rich::Role> role;
    bool isQuotation = false;
    bool continuesList = false;
};

/// Tells what a style is for by its name, which stays English where Word translates its id.
class StyleSheet {
public:
    void read(XmlReader &xml);

    /// An id that the file does not define is taken for a name.
    [[nodiscard]] NamedStyle find(const QString &id);

private:
    struct Definition {
        QString name;
        QString base;
        ParagraphProperties paragraph;
        RunProperties run;
    };

    [[nodiscard]] NamedStyle resolve(const QString &id, int depth) const;

    QHash<QString, Definition> m_definitions;
    QHash<QString, NamedStyle> m_resolved;
};

} // namespace stet::docx
