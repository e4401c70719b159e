#pragma once

#include "core/report/document.h"

namespace tfb {

// What a report says of a run. Nothing has been taken out yet.
Document describeRun(const RunState &run);

// The profile that repeats it.
QString repeatingProfile(const RunState &run);
// Around the line that shows why the run ended, or else the end of the log.
QString logExcerpt(const RunState &run);

} // namespace tfb
