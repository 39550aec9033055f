#pragma once

#include "checks/prose.h"

namespace stet {

/// The language that most of the text is in, such as `de`, or nothing if it cannot be told. English is
/// `en_GB` or `en_US` where its spelling shows which, and otherwise `en`.
[[nodiscard]] QString detectLanguage(const Prose &prose);

/// `en` for `en_GB`.
[[nodiscard]] QStringView baseLanguage(QStringView language);

[[nodiscard]] inline bool isEnglish(QStringView language)
{
    return baseLanguage(language) == u"en";
}

/// Whether the term at `index` is part of a sentence or a quotation in another language than this one.
[[nodiscard]] bool isForeign(const Prose &prose, qsizetype index, QStringView language);

/// A word that British and American English spell differently.
struct Variant {
    QString british;
    QString american;
};

[[nodiscard]] const QList<Variant> &englishVariants();

} // namespace stet
