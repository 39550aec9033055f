#pragma once

#include <QAbstractItemView>

/// How the lists of the outline panel look: a name, with a number before it and figures after it.
namespace stet::outlinerows {

enum Role {
    DepthRole = Qt::UserRole,
    NumberRole,
    FigureRole,
    NotesRole,
    StatusRole,
    SynopsisRole,
    IsMinorRole
};

inline constexpr int height = 30;

void dress(QAbstractItemView &list);
/// Where a row that holds others has the arrow that folds it.
[[nodiscard]] QRect arrowIn(const QRect &row, const QModelIndex &index);

} // namespace stet::outlinerows
