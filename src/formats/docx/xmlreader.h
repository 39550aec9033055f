#pragma once

#include "formats/zip/package.h"

#include <QHash>
#include <QXmlStreamReader>

namespace stet::docx {

inline constexpr int deepestXml = 256;

/// For a part that holds definitions and no text. These take many times their size in memory.
inline constexpr qint64 largestTableMegabytes = 16;

/// Streams one part of a package, within Stet's limits. It goes by local names, which are the same in the
/// transitional and the strict form of the standard, whatever prefixes a program gave them.
///
/// After a failure it finds no more elements, so its callers need look at finish() alone.
class XmlReader {
public:
    /// Stops at the root element.
    XmlReader(const Package &package, QString part, qint64 mostMegabytes = largestPackageMegabytes);

    /// These are of the element that has just begun.
    [[nodiscard]] QStringView name() const { return m_xml.name(); }
    [[nodiscard]] bool is(QStringView wanted) const { return name() == wanted; }
    [[nodiscard]] QString attribute(QStringView wanted) const;
    [[nodiscard]] QString value() const { return attribute(u"val"); }

    /// For a property such as `<w:b/>`, which holds unless its value says otherwise.
    [[nodiscard]] bool isOn() const;

    /// Reads to the end of the element.
    [[nodiscard]] QString text();

    /// Whatever of an element `visit` leaves unread is passed over.
    template<typename Visitor>
    void forEachChild(Visitor visit)
    {
        for (const int depth = m_depth; nextElementWithin(depth);) {
            if (m_depth == depth + 1)
                visit();
        }
    }

    /// Whatever of an element `visit` leaves unread is visited too.
    template<typename Visitor>
    void forEachDescendant(Visitor visit)
    {
        for (const int depth = m_depth; nextElementWithin(depth);)
            visit();
    }

    /// Only the first call counts.
    void stop(Error error);

    /// Reads to the end of the part, where damage may yet show.
    [[nodiscard]] Result<void> finish();

private:
    bool advance();
    bool nextElementWithin(int depth);

    QString m_part;
    std::unique_ptr<PartStream> m_device;
    QXmlStreamReader m_xml;
    int m_depth = 0;
    std::optional<Error> m_error;
};

/// What a part refers to.
struct Relationship {
    QString kind;   ///< The last word of its type, such as `image`.
    QString target; ///< A part's name, or else an address.
    bool isExternal = false;
};

/// By their ids.
using Relationships = QHash<QString, Relationship>;

/// An empty `part` is the package itself.
[[nodiscard]] Result<Relationships> readRelationships(const Package &package, const QString &part);

} // namespace stet::docx
