#pragma once

#include "base/job.h"

#include <QByteArray>
#include <QList>

namespace stet {

/// What a model has worked out about one document, kept so that it is not paid for twice. Anything here may
/// be dropped in time. A `kind` names the work and all that its results depend on besides their keys.
class ResultCache {
public:
    using Entries = QList<std::pair<QByteArray, QByteArray>>;

    virtual ~ResultCache() = default;

    /// Keys and values, the newest first.
    [[nodiscard]] virtual JobPtr<Entries> load(const QString &kind) = 0;
    virtual void save(const QString &kind, const Entries &entries) = 0;
};

/// A key, or a part of a kind, that stands for these texts in this order.
[[nodiscard]] QByteArray fingerprint(std::initializer_list<QStringView> texts);

} // namespace stet
