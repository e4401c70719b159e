#pragma once

#include "core/run/run_state.h"

#include <QWidget>

namespace tfb {

// The end page's body: evidence, results and how to use them, and what the checks warned of.
QWidget *resultView(const RunState &run);

} // namespace tfb
