#pragma once

#include "core/journal/run_state.h"

namespace tfb {

// Why a run ended early, in the parts that the window and the reports show.
struct Failure
{
    QString title;
    QString whatHappened = {};
    QString errorLine = {}; // from the log
    QString advice = {};
    QString command = {};   // for the user to copy
    bool isRefusal = false; // by one of the run's checks
};

// None for a run that has succeeded or is still going.
std::optional<Failure> failureOfRun(const RunState &run);

// The state in one line, such as "Step 9 of 22: Compiling" or "Failed: Out of memory".
QString stateLineOf(const RunState &run);

// It was benchmarked, and was not clearly faster.
bool hasDisappointingBenchmark(const RunState &run);

} // namespace tfb
