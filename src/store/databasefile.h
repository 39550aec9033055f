#pragma once

#include "store/database.h"

#include <memory>

namespace stet {

/// The number of scripts in `resources/migrations/`, each of which brings the format one version on.
[[nodiscard]] int databaseFormatVersion();
[[nodiscard]] QString databasePath(const QString &folder);

struct OpenedDatabase {
    std::unique_ptr<Database> database;
    std::optional<Error> problem; ///< What the writer should be told.
};

/// Opens the database in `folder`, creating or migrating it, and always gives one that works. A damaged
/// file is set aside for a new one. A file that is too new, or out of reach, is left alone for one in
/// memory.
[[nodiscard]] OpenedDatabase openDatabase(const QString &folder,
                                          const std::atomic<bool> *isClosing = nullptr);

} // namespace stet
