#pragma once

#include "workspace/analysis/livespelling.h"

class QMenu;

namespace stet {

/// If the word at `position` is misspelt, adds its replacements and the ways to accept it. The menu need
/// not wait to be shown: the replacements take their place when they have been found.
void addSpellingEntries(QMenu &menu, qsizetype position, LiveSpelling &spelling,
                        CheckSettings &checkSettings);

/// Refills the menu with the choice of the document's language.
void fillLanguageMenu(QMenu &menu, const LiveSpelling &spelling, CheckSettings &checkSettings);

} // namespace stet
