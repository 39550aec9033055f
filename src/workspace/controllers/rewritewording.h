#pragma once

#include "rewrite/rewritejob.h"

/// A rewrite in words, the same for the window and the command line.
namespace stet::wording {

[[nodiscard]] QString progress(rewrite::Stage stage);
[[nodiscard]] QString routeTitle(rewrite::Route route);
[[nodiscard]] QString whyHeld(const QString &protectedWords);

/// What one voice of a deliberation said.
struct Finding {
    QString speaker;
    QStringList remarks;
};

[[nodiscard]] QList<Finding> findings(const rewrite::Deliberation &deliberation);

} // namespace stet::wording
