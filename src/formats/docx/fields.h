#pragma once

#include "formats/docx/xmlreader.h"
#include "formats/losses.h"

namespace stet::docx {

/// Follows the fields that are open. What one shows is ordinary text, so its instruction matters only if it
/// makes a link.
class Fields {
public:
    explicit Fields(Losses &losses) : m_losses(losses) {}

    /// Takes in the child of a run that has just begun, if it is part of a field.
    void read(XmlReader &xml);

    /// Where the text at hand leads; empty if nowhere.
    [[nodiscard]] QString link() const { return m_open.isEmpty() ? QString() : m_open.last().link; }

    [[nodiscard]] QString linkIn(const QString &instruction, const QString &otherwise);

    /// Empty for a place within the document, which Markdown cannot name.
    [[nodiscard]] QString linkTo(const QString &address, const QString &anchor);

private:
    struct Field {
        QString instruction;
        QString link;
    };

    Losses &m_losses;
    QList<Field> m_open;
};

} // namespace stet::docx
