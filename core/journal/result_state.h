#pragma once

#include "core/journal/run_state.h"

namespace tfb {

// What has become of the result of a run that handed one over. Only this machine's files are looked at.
ResultState resultStateOf(const RunState &run);

// The first release kept no result apart: its scripts lead into the workspace.
bool isOfFirstRelease(const RunState &run);
// The environment that such a run's Python script leads to, or empty.
QString firstReleaseEnvironment(const RunState &run);
// All that such a run's result needs of its workspace.
QStringList firstReleasePaths(const RunState &run);

// By interface.
StringMap packagesOf(const RunState &run);

} // namespace tfb
