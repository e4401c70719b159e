#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb {

// Bazel's caches and remote execution.
Checks cacheChecks(const Inputs &inputs);
QStringList cacheFlags(const Inputs &inputs, const Setup &setup);
// Keeps the disk cache within its limit.
Step trimCacheStep(const Inputs &inputs, const Setup &setup);
// Gives Bazel the token when it asks, so that it is in no flag, variable or file of the app's.
QList<PlanFile> credentialHelper(const Inputs &inputs, const Setup &setup);

// From Bazel's "9 processes: 4 remote cache hit, 5 internal". Empty for any other text.
QString cacheHitText(const QString &processes);

} // namespace tfb
