#pragma once

#include "core/journal/timeline.h"
#include "core/model/benchmark.h"

namespace tfb {

QString comparisonSvg(const Comparison &chart);
QString timelineSvg(const Timeline &timeline);
// The same in characters.
QString timelineText(const Timeline &timeline);

} // namespace tfb
