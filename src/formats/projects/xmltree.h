#pragma once

#include "formats/projects/projectfiles.h"

#include <QXmlStreamAttributes>

#include <vector>

namespace stet::projects {

/// An element of a project's index, which is small enough to be held whole.
struct XmlElement {
    QString name;
    QXmlStreamAttributes attributes;
    QString text;
    std::vector<XmlElement> children;

    [[nodiscard]] QString attribute(const QString &key) const { return attributes.value(key).toString(); }

    /// The first child of this name, or an empty element.
    [[nodiscard]] const XmlElement &operator[](QStringView child) const;
};

/// The root element. An error names the file, and the line of any damage.
[[nodiscard]] Result<XmlElement> readXml(const ProjectFiles &files, const QString &name);

} // namespace stet::projects
