#pragma once

#include "core/base/stopping.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <optional>

namespace tfb {

// Where all background work runs.
QThreadPool &jobPool();

// Runs work off the GUI thread and delivers only the newest request's result, and only while this object
// exists. Work that is replaced, abandoned or outlives this object is asked to stop, so it should only read:
// see pending_changes.h for the rest. It must not refer to anything that it does not own.
class LatestJob
{
public:
    LatestJob() = default;
    LatestJob(const LatestJob &) = delete;
    LatestJob &operator=(const LatestJob &) = delete;
    ~LatestJob() { abandon(); }

    // The work may throw only once it has been asked to stop. That ends in a future which nobody reads.
    template<typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        abandon();
        m_stop = std::stop_source();
        auto stoppableWork = [work = std::move(work), token = m_stop.get_token()] {
            const Stoppable stoppable(token);
            throwIfStopRequested();
            return work();
        };
        auto watcher = std::make_unique<QFutureWatcher<std::invoke_result_t<Work>>>();
        QObject::connect(watcher.get(), &QFutureWatcherBase::finished, watcher.get(),
                         [this, finished = watcher.get(), deliver] {
                             m_watcher.release()->deleteLater();
                             deliver(finished->result());
                         });
        watcher->setFuture(QtConcurrent::run(&jobPool(), std::move(stoppableWork)));
        m_watcher = std::move(watcher);
    }

    // For work that may throw Error, whose message then goes to `fail`.
    template<typename Work, typename Deliver>
    void start(Work work, Deliver deliver, const std::function<void(const QString &)> &fail)
    {
        struct Attempt
        {
            std::optional<std::invoke_result_t<Work>> result;
            QString problem;
        };
        const auto attemptWork = [work = std::move(work)] {
            Attempt attempt;
            attempt.problem = failureOf([&] { attempt.result = work(); });
            return attempt;
        };
        start(attemptWork, [deliver, fail](const Attempt &attempt) {
            if (attempt.result)
                deliver(*attempt.result);
            else
                fail(attempt.problem);
        });
    }

    bool isBusy() const { return m_watcher != nullptr; }
    void abandon();

private:
    std::unique_ptr<QFutureWatcherBase> m_watcher;
    std::stop_source m_stop;
};

} // namespace tfb
