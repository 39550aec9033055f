#pragma once

#include <mutex>
#include <optional>

namespace stet {

/// A value that is made by whichever thread first asks for it, while any others wait.
template<typename T>
class Once {
public:
    template<typename Make>
    const T &get(const Make &make)
    {
        std::call_once(m_flag, [&] { m_value.emplace(make()); });
        return *m_value;
    }

private:
    std::once_flag m_flag;
    std::optional<T> m_value;
};

} // namespace stet
