#pragma once

#include <QCoreApplication>

namespace stet {

/// Gives code outside a QObject its `Tr::tr()`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(stet::Tr)
};

/// Source strings write a plural as "%n word(s)". This gives them their English forms.
void installEnglishPlurals();

} // namespace stet
