#pragma once

#include <QStringList>

namespace stet {

/// Where files of a kind, such as `hunspell` or `mythes`, may be: in `DICPATH`, as for the `hunspell`
/// program, then in the system's folders of these names, and last in Stet's own of the first name.
[[nodiscard]] QStringList dictionaryFolders(const QStringList &kinds);

} // namespace stet
