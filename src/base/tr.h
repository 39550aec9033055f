#pragma once

#include <QCoreApplication>

namespace stet {

/// Gives code outside a QObject its `Tr::tr()`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(stet::Tr)
};

} // namespace stet
