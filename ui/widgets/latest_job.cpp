#include "ui/widgets/latest_job.h"

namespace tfb {

QThreadPool &jobPool()
{
    // Jobs mostly wait, and a few cannot be stopped. Those must not hold up the rest on a small machine.
    constexpr int mostThreads = 64;
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(mostThreads);
    return *pool;
}

void LatestJob::abandon()
{
    m_stop.request_stop();
    m_watcher.reset();
}

} // namespace tfb
