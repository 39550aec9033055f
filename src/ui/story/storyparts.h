#pragma once

#include "story/story.h"
#include "ui/window/windowparts.h"

class QVBoxLayout;

namespace stet {

/// Selects the copy of `words` nearest to where they were, or says that they have changed.
void goToWords(const WindowParts &parts, const QString &words, qsizetype position);

/// A fact's statement, a link to its words, and where it is told. `button` goes at the end of its last line.
[[nodiscard]] QWidget *factView(const WindowParts &parts, const Fact &fact, const QString &details,
                                QWidget *button = nullptr);

/// Adds the first of `count` rows to the column, and a button for each further page of them.
void addInPages(QVBoxLayout &column, qsizetype count, const std::function<QWidget *(qsizetype)> &makeRow,
                qsizetype from = 0);

} // namespace stet
