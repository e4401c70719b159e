#pragma once

#include "core/base/error.h"

#include <stop_token>

namespace tfb {

// Background work is stopped by asking. Whatever waits or loops for long looks at the request of its thread,
// so the functions in between need not pass it on.

// Nobody waits for the answer any more.
class WorkStopped : public Error
{
public:
    WorkStopped();
};

// While one exists, the token says whether this thread's work is to stop.
class Stoppable
{
public:
    explicit Stoppable(std::stop_token token);
    Stoppable(const Stoppable &) = delete;
    Stoppable &operator=(const Stoppable &) = delete;
    ~Stoppable();

private:
    std::stop_token m_outer;
};

bool isStopRequested();
void throwIfStopRequested();

} // namespace tfb
