#pragma once

#include "text/range.h"

#include <QHash>

namespace stet {

/// What stands between two `---` or `+++` lines at the top of a text.
struct FrontMatter {
    Range range;                    ///< With those two lines. Empty if there is none.
    QHash<QString, QString> fields; ///< By their keys in lower case.
};

/// A manuscript's, which is YAML or TOML of any length. It forgives `title: Salt: A Novel`, and takes no
/// prose between two scene breaks for fields.
[[nodiscard]] FrontMatter readFrontMatter(QStringView text);

/// Lines of `key: value`, where the value is the rest of the line, whatever `#`, `:` or `"` it holds. This is
/// the format of an advisor's file.
[[nodiscard]] FrontMatter readHeader(QStringView text);

} // namespace stet
