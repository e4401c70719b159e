#include "core/base/stopping.h"

#include "core/base/tr.h"

#include <utility>

namespace tfb {

static thread_local std::stop_token currentStopToken;

WorkStopped::WorkStopped()
    : Error(Tr::tr("Stopped"))
{}

Stoppable::Stoppable(std::stop_token token)
    : m_outer(std::exchange(currentStopToken, std::move(token)))
{}

Stoppable::~Stoppable()
{
    currentStopToken = m_outer;
}

bool isStopRequested()
{
    return currentStopToken.stop_requested();
}

void throwIfStopRequested()
{
    if (isStopRequested())
        throw WorkStopped();
}

} // namespace tfb
