#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb {

// Building Bazel itself, for a machine that it has no binary for.
Checks bootstrapChecks(const Inputs &inputs, const Setup &setup);
QList<Step> bootstrapSteps(const Inputs &inputs, const Setup &setup);
// A Bazel that was built from source has no Java of its own.
QString bootstrapJavaHome(const Inputs &inputs, const Setup &setup);

} // namespace tfb
