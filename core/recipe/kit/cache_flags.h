#pragma once

#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb {

QStringList cacheFlags(const Inputs &inputs, const Setup &setup);
// Gives Bazel the token when it asks, so that it is in no flag, variable or file of the app's.
QList<PlanFile> credentialHelper(const Inputs &inputs, const Setup &setup);
// The workspace's copy of a bundle's downloads, which then is Bazel's repository cache.
QString bundledDownloadsCache(const Setup &setup);

} // namespace tfb
