#pragma once

#include "ui/window/windowparts.h"

namespace stet {

/// Shows a book's files on its page, as a rule above each, and tells in banners what is amiss in its folder.
class FolderStatus final : public QObject, private Decoration {
    Q_OBJECT
public:
    explicit FolderStatus(const WindowParts &parts);
    ~FolderStatus() override;

private:
    void paint(QPainter &painter, const ProseView &view, Range visible) const override;

    void showAll();
    void showFaults();
    void showArrivals();
    [[nodiscard]] QStringList arrivals();
    void markSeen(const QStringList &paths);
    void compareWithCopy(const QString &copy, const QString &original);
    /// A banner that the writer has closed comes back only with other words.
    void post(const QString &topic, const Banner &banner);

    const WindowParts &m_parts;
    BookFolder &m_folder;
    QHash<QString, QString> m_said;
};

} // namespace stet
