#pragma once

#include "formats/losses.h"
#include "formats/rtf/rtflexer.h"

#include <QHash>

namespace stet::rtf {

/// What the head of a file defines: its encoding, fonts, paragraph styles and editors.
class Tables {
public:
    enum class Table { Fonts, Styles, Editors };

    /// Returns whether the control word is one of those that hold for the whole file.
    bool readSetting(const Token &control);

    /// These take in what stands within a table. A semicolon ends each entry.
    void readControl(Table table, const Token &control);
    void readText(Table table, const QString &text);

    /// `font` is none for the default one.
    [[nodiscard]] QString decode(const QByteArray &bytes, std::optional<int> font, Losses &losses) const;
    [[nodiscard]] QString fontName(std::optional<int> font) const
    {
        return m_fonts.value(font.value_or(m_defaultFont)).name;
    }
    [[nodiscard]] QString styleName(int style) const { return m_styles.value(style); }
    [[nodiscard]] QString editorName(int editor) const { return m_editors.value(editor); }

private:
    struct Entry {
        int number = 0;
        QString name;
        int codePage = 0;
    };

    int m_codePage = 1252;
    int m_defaultFont = 0;
    Entry m_entry; ///< The one that is being read.
    QHash<int, Entry> m_fonts;
    QHash<int, QString> m_styles;
    QHash<int, QString> m_editors;
};

} // namespace stet::rtf
