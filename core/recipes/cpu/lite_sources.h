#pragma once

#include "core/recipes/cpu/choices.h"

namespace tfb::cpu {

// TensorFlow Lite's dependencies, on a machine where CMake cannot download them.

Checks liteSourceChecks(const Inputs &inputs, const Choices &choices);
// They copy each into the workspace, since configuring writes into some.
QList<Step> liteSourceSteps(const Inputs &inputs, const Choices &choices);
// What makes CMake use those copies, and download nothing.
QStringList liteSourceOptions(const Inputs &inputs, const Choices &choices);
// A bundle gets them by configuring on the machine that makes it.
Supplies liteSupplies(const Bundling &bundling);

} // namespace tfb::cpu
