#pragma once

#include "workspace/exchange/projectimport.h"

/// What the window and the command line both say about an import, in the same words.
namespace stet::wording {

/// How many suggestions, comments and replies have come, and how many of them have no place.
[[nodiscard]] QString news(const Arrival &arrival);

/// A line for each note that has no place: its author, its words and what it says.
[[nodiscard]] QStringList unplaced(const Arrival &arrival, const AuthorNames &names);

/// How many files and notes a project has become.
[[nodiscard]] QString news(const BookArrival &arrival);
[[nodiscard]] QStringList unplaced(const BookArrival &arrival, const AuthorNames &names);

[[nodiscard]] QString copyDiffers();

} // namespace stet::wording
