#pragma once

#include "checks/spelling/dictionary.h"

#include <QMap>

namespace stet {

/// The installed dictionaries. It touches no file until asked, and loads each dictionary once.
/// Any thread may use it.
class DictionaryShelf {
public:
    /// Looks in `DICPATH`, as the `hunspell` program does, and then in the system's own folders.
    DictionaryShelf() = default;
    explicit DictionaryShelf(QStringList folders) : m_folders(std::move(folders)) {}

    /// Such as `de_DE` and `en_GB`, in order.
    [[nodiscard]] QStringList languages() const;

    /// For a language without a country, such as `de`, the likeliest one that is installed.
    [[nodiscard]] Result<std::shared_ptr<const Dictionary>> open(const QString &language) const;

private:
    [[nodiscard]] QMap<QString, QString> pathsByLanguage() const;

    std::optional<QStringList> m_folders;
    mutable QMutex m_mutex;
    mutable QMap<QString, std::shared_ptr<const Dictionary>> m_loaded; ///< By path.
};

} // namespace stet
