#pragma once

#include "ui/widgets/surface.h"
#include "ui/window/savebanners.h"
#include "workspace/book.h"

namespace stet {

class Editor;

/// A file that is no part of the manuscript, open beside it. It is saved, watched and recovered like any
/// other.
class SideFile final : public Surface {
    Q_OBJECT
public:
    SideFile(Workspace &workspace, const QString &path, const DiskFile &file);
    ~SideFile() override;

    [[nodiscard]] const QString &path() { return m_book.source().path(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Book m_book;
    Banners *m_banners;
    SaveBanners m_saveBanners;
    Editor *m_editor;
};

} // namespace stet
