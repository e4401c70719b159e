#pragma once

#include "core/journal/run_state.h"

namespace tfb {

// How far a run has got with its plan.

// Where an attempt starts. `keepsEarlierSteps` is false once another run has used the workspace.
qsizetype firstStepToDo(const RunState &run, bool keepsEarlierSteps);

// How many of the plan's first steps have been done as it wants them.
qsizetype stepsDone(const RunState &run);
// The last step has found something other than what the plan assumes.
bool awaitsNewPlan(const RunState &run);
bool hasDoneEveryStep(const RunState &run);

// A result that has been handed over is never made again, whatever has changed. Only its benchmark is left.
Plan withResultKept(const Plan &earlier, const Plan &wanted);

// A proof of the result has ended in a STOP.
bool refutesResult(const RunState &run);

} // namespace tfb
