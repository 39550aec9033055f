#pragma once

#include "checks/spelling/dictionaryshelf.h"
#include "manuscript/manuscript.h"
#include "manuscript/note.h"

namespace stet {

/// The writer's choices. The defaults suit a document about which nothing is known.
struct CheckOptions {
    QString language; ///< Such as `en_GB`. Empty means that it is detected.
    QStringList disabledRules;
    QStringList acceptedWords;
    bool findsReplacements = true; ///< For misspellings, which is where most of the time goes.
    std::shared_ptr<const DictionaryShelf> dictionaries = std::make_shared<DictionaryShelf>();
};

struct CheckReport {
    QList<Note> notes;
    QStringList warnings; ///< What could not be checked and why, such as a missing dictionary.
};

/// Whether any built-in rule speaks for this advisor. One that has none needs a model.
[[nodiscard]] bool hasChecks(const QString &advisorId);

/// The placed notes of these advisors' rules inside `scope`, in the order of the text. A finding that
/// suits several of them is given once. Safe to call from any thread.
[[nodiscard]] CheckReport checkManuscript(const Manuscript &manuscript, Range scope,
                                          const QStringList &advisorIds, const CheckOptions &options = {});

} // namespace stet
