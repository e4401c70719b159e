#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace tfb {

// Runs work off the GUI thread and delivers only the newest request's result, and only while this
// object exists. The work must not throw, or refer to anything that it does not own.
class LatestJob
{
public:
    template<typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        auto watcher = std::make_unique<QFutureWatcher<std::invoke_result_t<Work>>>();
        QObject::connect(watcher.get(), &QFutureWatcherBase::finished, watcher.get(),
                         [this, finished = watcher.get(), deliver] {
                             m_watcher.release()->deleteLater();
                             deliver(finished->result());
                         });
        watcher->setFuture(QtConcurrent::run(&pool(), std::move(work)));
        m_watcher = std::move(watcher);
    }

    bool isBusy() const { return m_watcher != nullptr; }
    void abandon() { m_watcher.reset(); }

private:
    // Jobs mostly wait, so a download or a probe must not hold up the rest on a small machine.
    static QThreadPool &pool()
    {
        QThreadPool *global = QThreadPool::globalInstance();
        global->setMaxThreadCount(std::max(global->maxThreadCount(), 8));
        return *global;
    }

    std::unique_ptr<QFutureWatcherBase> m_watcher;
};

} // namespace tfb
