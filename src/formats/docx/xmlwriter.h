#pragma once

#include <QXmlStreamWriter>

namespace stet::docx {

/// `text` without the characters that XML cannot hold in any form.
[[nodiscard]] QString fitForXml(QString text);

/// Writes a stretch of XML for one of the templates in resources/docx/, which declare the prefixes.
class XmlWriter {
public:
    using Attributes = std::initializer_list<std::pair<QString, QString>>;

    void open(const QString &name, Attributes attributes = {});
    void close(int elements = 1);
    void empty(const QString &name, Attributes attributes = {});

    /// An element with only `w:val`.
    void value(const QString &name, const QString &value) { empty(name, {{"w:val", value}}); }
    void value(const QString &name, qsizetype number) { value(name, QString::number(number)); }

    /// An element that holds `text` with all its spaces.
    void text(const QString &name, const QString &text);

    [[nodiscard]] const QString &written() const { return m_written; }

private:
    QString m_written;
    QXmlStreamWriter m_xml{&m_written};
};

} // namespace stet::docx
