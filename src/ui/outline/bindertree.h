#pragma once

#include "ui/outline/bindermodel.h"

#include <QTreeView>

namespace stet {

/// Shows the binder, with the mark on the row that holds the caret. It remembers what the writer has folded.
class BinderTree final : public QTreeView {
    Q_OBJECT
public:
    explicit BinderTree(BinderModel &model);

    void followCaret(qsizetype position);
    /// Unfolds what it takes to put the mark on the row that starts there.
    void reveal(qsizetype position);
    [[nodiscard]] std::optional<BinderRow> currentRow() const { return m_model.rowOf(currentIndex()); }

signals:
    void chosen(qsizetype position);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void startDrag(Qt::DropActions actions) override;
    void drawBranches(QPainter *, const QRect &, const QModelIndex &) const override {}

private:
    void unfold(const QModelIndex &parent);

    BinderModel &m_model;
    QHash<QString, bool> m_isOpen; ///< By their titles, since rows are made anew with each change.
    qsizetype m_caret = 0;
    bool m_isUnfolding = false;
};

} // namespace stet
