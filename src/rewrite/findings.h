#pragma once

#include "base/names.h"

#include <QStringList>

namespace stet::rewrite {

enum class Route {
    Direct,      ///< The draft is used.
    Constrained, ///< A new draft is written, under a list of what must survive.
    Deliberate,  ///< The draft is weighed, and may be revised once.
    Refuse,
};
inline constexpr auto routeNames = enumNames<Route>("direct", "constrained", "deliberate", "refuse");

/// The risk to the writer's meaning. It never depends on a draft.
struct Estimate {
    Route route = Route::Deliberate;
    QString reason;
    QStringList constraints; ///< Words of the passage that must survive.
    QString alternative;     ///< What could be done instead of what is refused.

    friend bool operator==(const Estimate &, const Estimate &) = default;
};

/// What was said of a draft. The part of a step that failed is absent.
struct Deliberation {
    struct ReaderView {
        QString takeaway;
        QStringList misreadings;

        friend bool operator==(const ReaderView &, const ReaderView &) = default;
    };

    struct View {
        QString advisor; ///< Its name.
        QString text;

        friend bool operator==(const View &, const View &) = default;
    };

    struct Hindsight {
        bool ordersRevision = false;
        QString reason;
        QStringList orders;

        friend bool operator==(const Hindsight &, const Hindsight &) = default;
    };

    std::optional<QStringList> faults;
    std::optional<ReaderView> readerView;
    QList<View> views;
    std::optional<Hindsight> hindsight;
    QStringList warnings; ///< One for each step that failed.

    friend bool operator==(const Deliberation &, const Deliberation &) = default;
};

} // namespace stet::rewrite
