#pragma once

#include "core/journal/run_state.h"

#include <QWidget>

namespace tfb {

// The pages that a run ends with, each after its title: the evidence and results, how to use each
// interface, and the benchmark.
QList<std::pair<QString, QWidget *>> resultPages(const RunState &run, QWidget *actions);

} // namespace tfb
