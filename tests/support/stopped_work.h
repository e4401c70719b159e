#pragma once

#include "core/base/stopping.h"
#include "tests/support/sandbox.h"

#include <QElapsedTimer>

#include <thread>

namespace tfb::test {

// Does the work on another thread, and asks it to stop once it has stalled. Gives what to show unless it
// then throws WorkStopped at once.
inline QByteArray stoppingFault(const std::function<void()> &work, const std::function<bool()> &hasStalled)
{
    // A loaded machine gets more than the tenth of a second that is usual.
    constexpr qint64 limitMs = 1500;
    QString thrown;
    std::jthread worker([&](const std::stop_token &token) {
        const Stoppable stoppable(token);
        thrown = errorOf(work);
    });
    const bool stalled = waitUntil(hasStalled);
    QElapsedTimer sinceRequest;
    sinceRequest.start();
    worker.request_stop();
    worker.join();
    if (!stalled)
        return "The work never got that far. It threw: " + thrown.toUtf8();
    if (thrown != WorkStopped().message())
        return "The work was not stopped. It threw: " + thrown.toUtf8();
    if (sinceRequest.elapsed() > limitMs)
        return "Milliseconds to stop: " + QByteArray::number(sinceRequest.elapsed());
    return {};
}

} // namespace tfb::test
