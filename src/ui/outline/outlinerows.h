#pragma once

#include <QListView>

/// How the lists of the outline panel look: a name, with a number before it and figures after it.
namespace stet::outlinerows {

enum Role { DepthRole = Qt::UserRole, NumberRole, FigureRole, NotesRole };

inline constexpr int height = 30;

void dress(QListView &list);

} // namespace stet::outlinerows
