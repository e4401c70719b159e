#pragma once

#include "core/journal/timeline.h"
#include "core/model/benchmark.h"

class QXmlStreamWriter;

namespace tfb {

// A bar to each median, and a dot for each repeat.
void writeSvg(QXmlStreamWriter &xml, const Comparison &chart);
// A row for each stage, above the use of memory and processors on the same axis of time.
void writeSvg(QXmlStreamWriter &xml, const Timeline &timeline);
// The use of memory and processors, in characters.
QString timelineText(const Timeline &timeline);

} // namespace tfb
