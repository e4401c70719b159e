#pragma once

#include "core/journal/run_state.h"

class QWidget;

namespace tfb {

// What few readers need of an ended run, each part in a fold: its files, caches, patches and earlier checks.
QWidget *runDetailsView(const RunState &run);

} // namespace tfb
