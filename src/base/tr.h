#pragma once

#include <QCoreApplication>

namespace stet {

/// Gives code outside a QObject its `Tr::tr()`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(stet::Tr)
};

/// Words from one of Stet's own data files, such as an advisor's name or a check's explanation, in the
/// interface's language.
[[nodiscard]] inline QString translatedData(const QString &text)
{
    return QCoreApplication::translate("Data", text.toUtf8().constData());
}

/// Source strings write a plural as "%n word(s)". This gives them their English forms.
void installEnglishPlurals();

} // namespace stet
