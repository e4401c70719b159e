#pragma once

#include "core/recipes/cpu/choices.h"

namespace tfb::cpu {

// TensorFlow for Python, built by Bazel or ready-made.

// Those of a build from source.
void addWheelChecks(CheckGroups &groups, const Inputs &inputs, const Choices &choices);
Plan wheelPlan(const Inputs &inputs, const Choices &choices);
Supplies wheelSupplies(const Bundling &bundling);

// In wheel_flags.cpp: what follows "bazel build".
QStringList wheelArguments(const Inputs &inputs, const Choices &choices);

} // namespace tfb::cpu
