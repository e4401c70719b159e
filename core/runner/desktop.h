#pragma once

#include "core/journal/run_state.h"

#include <QProcess>

namespace tfb {

// What a runner asks of the desktop, so that it holds with the window closed. Without one, nothing happens.

// The window sets it for the runs that it starts.
inline constexpr const char *notifyVariable = "TFBUILD_NOTIFY";

void notifyOfEnd(const RunState &run);

// Keeps the machine from suspending until it is destroyed, or its process dies.
class StayAwake
{
public:
    StayAwake();
    ~StayAwake();

private:
    QProcess m_inhibitor;
};

} // namespace tfb
