#pragma once

#include "core/journal/run_state.h"

namespace tfb {

// Starts the desktop's terminal program with a shell in which the run's result is active. Throws Error.
void openTerminal(const RunState &run);

} // namespace tfb
