#pragma once

#include "ui/outline/bindertree.h"
#include "ui/outline/otherfiles.h"
#include "ui/widgets/surface.h"

namespace stet {

/// The binder, what is not in the book, and the cast.
class OutlinePanel final : public Surface {
    Q_OBJECT
public:
    explicit OutlinePanel(Book &book);

    void followCaret(qsizetype position);

    [[nodiscard]] Binder &binder() { return m_binder; }
    [[nodiscard]] BinderModel &model() { return m_model; }
    [[nodiscard]] BinderTree &tree() const { return *m_tree; }
    [[nodiscard]] OtherFiles &otherFiles() const { return *m_otherFiles; }

signals:
    void chosen(qsizetype position);

private:
    [[nodiscard]] QWidget *makeCastSection(LiveOverview &overview);

    Binder m_binder;
    BinderModel m_model;
    BinderTree *m_tree;
    OtherFiles *m_otherFiles;
    qsizetype m_caret = 0;
};

} // namespace stet
