#pragma once

#include <QStringList>

#include <optional>

namespace stet {

/// `source` itself, and what each of Stet's catalogues has for it, whichever of them is in use.
[[nodiscard]] QStringList inEveryLanguage(const char *context, const char *source);

/// Words that Stet puts into a file in the interface's language, and knows again in any.
class StockPhrase {
public:
    /// Mark `source` with `QT_TRANSLATE_NOOP("stet::Tr", …)`.
    explicit constexpr StockPhrase(const char *source) : m_source(source) {}

    [[nodiscard]] QString text() const;
    [[nodiscard]] QStringList translations() const;

    [[nodiscard]] bool matches(const QString &words) const { return translations().contains(words); }

    /// What stands for `%1`, if `words` have this form.
    [[nodiscard]] std::optional<QString> read(const QString &words) const;

private:
    const char *m_source;
};

} // namespace stet
