#pragma once

#include "workspace/binder/binder.h"

#include <QAbstractItemModel>

namespace stet {

/// The binder's rows as a tree, each with its words, open notes, status and synopsis.
class BinderModel final : public QAbstractItemModel {
    Q_OBJECT
public:
    BinderModel(Book &book, Binder &binder);

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &index) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex & = {}) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData *mimeData(const QModelIndexList &indexes) const override;
    [[nodiscard]] bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                       const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

    [[nodiscard]] std::optional<BinderRow> rowOf(const QModelIndex &index) const;
    /// The innermost row that holds the position.
    [[nodiscard]] QModelIndex indexAt(qsizetype position) const;
    [[nodiscard]] static QString titleOf(Progress status);

signals:
    /// By a drop or an editor, to a row that is now at `position`.
    void changedAt(qsizetype position);

private:
    struct Node {
        qsizetype parent = -1;
        int place = 0; ///< Among its parent's children.
        QList<qsizetype> children;
        QString number;
        QString summary; ///< A model's, for want of a synopsis.
        bool isTall = false;
    };

    struct Drop {
        BinderRow row;
        BinderRow target;
        Binder::Place place;
    };

    void reload();
    [[nodiscard]] QList<Node> makeNodes() const;
    [[nodiscard]] QModelIndex indexOfNode(qsizetype node) const;
    [[nodiscard]] int openNotesIn(Range range) const;
    [[nodiscard]] std::optional<Drop> dropOf(const QMimeData *data, int row, const QModelIndex &parent) const;
    void later(const std::function<Binder::Position()> &change);

    Book &m_book;
    Binder &m_binder;
    QList<Node> m_nodes; ///< One for each row, and last the root.
    int m_skipped = 0;   ///< A lone title holds everything, and would only push the rest to the right.
};

} // namespace stet
