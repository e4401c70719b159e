#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb {

// The Python packages that TensorFlow's own build installs, for a machine without internet.

// In TensorFlow's source.
QString lockFileName(const Setup &setup);
// For --repo_env.
StringMap offlinePipSettings(const Inputs &inputs);
// The requirement is the published package that needs what the built wheel will.
Checks offlinePackageChecks(const Inputs &inputs, const Setup &setup, const QString &requirement);

} // namespace tfb
