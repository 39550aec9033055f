#pragma once

#include "base/job.h"

namespace stet {

/// Starts a second job from the value of a first. If the first fails, so does this.
template<typename From, typename To>
class ChainedJob final : public Job<To> {
public:
    ChainedJob(JobPtr<From> first, std::function<JobPtr<To>(const From &)> next) : m_first(std::move(first))
    {
        m_first->onFinished(this, [this, next = std::move(next)](const Result<From> &value) {
            m_second = value ? next(*value) : ready<To>(fail(value.error()));
            m_second->onFinished(this, [this](Result<To> result) { this->finish(std::move(result)); });
        });
    }

private:
    JobPtr<From> m_first;
    JobPtr<To> m_second;
};

template<typename From, typename To>
[[nodiscard]] JobPtr<To> chain(JobPtr<From> first, std::function<JobPtr<To>(const From &)> next)
{
    return std::make_unique<ChainedJob<From, To>>(std::move(first), std::move(next));
}

} // namespace stet
