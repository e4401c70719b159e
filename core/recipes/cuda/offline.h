#pragma once

#include "core/model/check.h"
#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb::cuda {

// The Python packages that Bazel itself installs, in a build with offline sources.

// It lists them, at the top of TensorFlow's source.
QString lockFileName(const Setup &setup);
// For --repo_env.
StringMap offlinePipSettings(const Inputs &inputs);
Checks offlinePackageChecks(const Inputs &inputs, const Setup &setup);

} // namespace tfb::cuda
