#pragma once

#include "base/result.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace stet {

/// How far any one list or string of a JSON text may run. 0 sets no limit.
struct JsonLimits {
    qsizetype items = 0;
    qsizetype characters = 0;
};

/// Follows a JSON object as it streams in, and hands over chosen parts the moment they are whole.
class JsonScanner {
public:
    static constexpr size_t deepest = 64;

    struct Found {
        QString path;
        QJsonValue value;

        friend bool operator==(const Found &, const Found &) = default;
    };

    /// A path joins keys with `/` and has `*` for any item of an array, as in `advisors/*`.
    /// Objects, arrays and strings can be watched.
    explicit JsonScanner(const QStringList &watched, JsonLimits limits = {});

    /// An error's message is a phrase, and is final.
    [[nodiscard]] Result<QList<Found>> feed(QStringView piece);

    /// Whether a list or a string has passed its limit. Nothing after that place is read.
    [[nodiscard]] bool hasOverrun() const { return m_hasOverrun; }

    /// The whole object, once the stream has ended.
    [[nodiscard]] Result<QJsonObject> finish() const;

private:
    struct Level {
        qsizetype start = 0;
        bool isObject = false;
        bool awaitsKey = false;
        QString key = "*";
        qsizetype wholeItems = 0;
    };

    Result<void> scanInString(QChar c, QList<Found> &found);
    Result<void> scanStructure(QChar c, QList<Found> &found);
    Result<void> closeValue(qsizetype start, QList<Found> &found) const;
    [[nodiscard]] Result<QJsonValue> valueFrom(qsizetype start) const;

    QList<QStringList> m_watched;
    JsonLimits m_limits;
    QString m_text;
    std::vector<Level> m_levels;
    std::optional<qsizetype> m_stringStart;
    bool m_isEscaped = false;
    bool m_hasOverrun = false;
};

} // namespace stet
