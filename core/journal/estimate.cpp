#include "core/journal/estimate.h"

namespace tfb {

constexpr qint64 minute = 60'000;

void Estimator::add(qint64 time, const Progress &progress)
{
    constexpr double jump = 1.02;
    if (!m_recent.isEmpty() && progress.total > m_recent.first().progress.total * jump)
        m_recent.clear();
    m_recent.append({time, progress});
    while (time - m_recent.first().time > 5 * minute)
        m_recent.removeFirst();
}

std::optional<qint64> Estimator::remainingMilliseconds(qint64 now) const
{
    if (m_recent.isEmpty())
        return std::nullopt;
    const Point &first = m_recent.first();
    const Point &last = m_recent.last();
    const int advanced = last.progress.done - first.progress.done;
    // One long action, such as a dependency's whole CMake build, can outlast all the others together.
    const bool hasLongAction = last.progress.actionSeconds > 60;
    if (last.time - first.time < minute || now - last.time > minute || advanced < 20 || hasLongAction
        || last.progress.done < last.progress.total / 10) {
        return std::nullopt;
    }
    return (last.time - first.time) * (last.progress.total - last.progress.done) / advanced;
}

} // namespace tfb
