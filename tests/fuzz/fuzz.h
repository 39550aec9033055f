#pragma once

#include <QByteArrayList>

#include <source_location>

namespace stet::fuzz {

/// Each fuzzer defines it.
void tryInput(const QByteArray &input);

inline void require(bool holds, std::source_location where = std::source_location::current())
{
    if (!holds)
        qFatal("A property fails at %s:%u", where.file_name(), where.line());
}

} // namespace stet::fuzz
