#pragma once

#include "core/journal/run_state.h"

namespace tfb {

// How far a run has got with its plan.

// Where an attempt starts. `keepsEarlierSteps` is false once another run has used the workspace.
qsizetype firstStepToDo(const RunState &run, bool keepsEarlierSteps);

bool hasDoneEveryStep(const RunState &run);

// A result that has been handed over is never made again, whatever has changed. Only its benchmark is left.
Plan withResultKept(const Plan &earlier, const Plan &wanted);

// A proof of the result has ended in a STOP.
bool refutesResult(const RunState &run);

} // namespace tfb
