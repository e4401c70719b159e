#pragma once

#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb {

// Exercises the environment's TensorFlow broadly. Each of its checks is one piece of evidence.
Step suiteStep(const Inputs &inputs, const Setup &setup);

} // namespace tfb
