#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb {

// Bazel's caches and remote execution.
Checks cacheChecks(const Inputs &inputs, const Setup &setup);
// Keeps the disk cache within its limit.
Step trimCacheStep(const Inputs &inputs, const Setup &setup);

} // namespace tfb
