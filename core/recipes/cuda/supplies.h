#pragma once

#include "core/recipe/supplies.h"

namespace tfb::cuda {

// The wheels that Bazel itself installs, and those that the built wheel will ask for.
Supplies bundleSupplies(const Bundling &bundling);

// Answers that make any machine download the same toolchain.
Answers withToolchainFixed(const Inputs &inputs);

} // namespace tfb::cuda
