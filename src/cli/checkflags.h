#pragma once

#include "checks/checks.h"

#include <QCommandLineParser>

namespace stet::cli {

/// What the command line says about the built-in checks. It holds for one run, on top of the saved choices.
struct CheckFlags {
    QString language;
    QStringList skippedRules;
    QStringList words;

    [[nodiscard]] static QList<QCommandLineOption> options();

    /// Fails for an unknown language or rule, and for a word list that cannot be read.
    [[nodiscard]] static Result<CheckFlags> read(const QCommandLineParser &parser);

    [[nodiscard]] CheckOptions over(CheckOptions saved) const;
};

} // namespace stet::cli
