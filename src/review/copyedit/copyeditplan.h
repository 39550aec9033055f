#pragma once

#include "review/copyedit/changes.h"
#include "review/copyedit/housestyle.h"
#include "review/copyedit/stretches.h"
#include "review/review.h"

namespace stet {

/// What the Proofreader has to copy-edit in a review, with what earlier reviews have stored of it.
class CopyEditPlan {
public:
    /// Reads the whole book. `stored` are the entries of `cacheKind`.
    CopyEditPlan(const ReviewPlan &plan, QString cacheKind, const ResultCache::Entries &stored);

    /// Changes with the model and with Stet's prompt, and with nothing else: the book's usage and the
    /// writer's decisions are held against a change when it is read back.
    [[nodiscard]] static QString cacheKindFor(const ModelChoice &model);

    /// What tells a correction from a rewording is known only for English.
    [[nodiscard]] bool suitsLanguage() const;

    [[nodiscard]] const HouseStyle &style() const { return m_style; }
    [[nodiscard]] const QString &cacheKind() const { return m_cacheKind; }

    /// Those that begin in the range.
    [[nodiscard]] std::span<const Stretch> stretchesIn(Range range) const;

    /// By its text alone, so that it is found wherever that now stands.
    [[nodiscard]] static QByteArray keyOf(const Stretch &stretch) { return fingerprint({stretch.text}); }
    [[nodiscard]] std::optional<CopiedStretch> stored(const Stretch &stretch) const;

private:
    HouseStyle m_style;
    QList<Stretch> m_stretches;
    QString m_cacheKind;
    QHash<QByteArray, QByteArray> m_stored;
};

} // namespace stet
