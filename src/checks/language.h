#pragma once

#include "checks/prose.h"

namespace stet {

/// The language that most of the text is in, such as `de`, or nothing if it cannot be told. English is
/// `en_GB` or `en_US` where its spelling shows which, and otherwise `en`.
[[nodiscard]] QString detectLanguage(const Prose &prose);

/// The `chosen` language if there is one, else that of the front matter's `lang`, else the detected one.
[[nodiscard]] QString languageOf(const Prose &prose, const QString &chosen);

/// The same, by paragraphs taken from all through a long text.
[[nodiscard]] QString languageOf(const Manuscript &manuscript, const QString &chosen);

/// `en_GB` for `en-gb`.
[[nodiscard]] QString languageCode(QString tag);

/// `English (United Kingdom)` for `en_GB`.
[[nodiscard]] QString languageName(const QString &language);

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

/// `realized` for `realised`. It may make a non-word of one such as `surprised`.
[[nodiscard]] QString withIze(QString key);

} // namespace stet
