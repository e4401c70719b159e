#pragma once

#include "core/history/history.h"

namespace tfb {

// As compareRuns(), but a setting has a label and a plain value instead of its spelling in a profile.
QList<Difference> compareRunsPlainly(const RunState &first, const RunState &second);

} // namespace tfb
