#pragma once

#include "core/model/benchmark.h"

#include <QWidget>

namespace tfb {

// The verdict, the charts, the method and the settings.
QWidget *benchmarkView(const Benchmark &benchmark);

} // namespace tfb
