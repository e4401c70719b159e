#pragma once

#include "core/recipe/kit/checks.h"
#include "core/recipes/zentf/choices.h"

namespace tfb::zentf {

// The zentf recipe's checks, one function a subject.

// The TensorFlow version against the source, or against the published wheels.
Checks versionChecks(const Inputs &inputs, const Choices &choices);

// The system, processor, memory, disk and GPUs.
Checks machineChecks(const Inputs &inputs, const Choices &choices);

// Python, the compiler, Bazel and small tools.
Checks toolChecks(const Inputs &inputs, const Choices &choices);

// The languages, the user's model and the benchmark.
Checks interfaceChecks(const Inputs &inputs, const Choices &choices);
bool runsWideDeepExample(const Inputs &inputs);

// The JDK, Maven and TensorFlow-Java. They are among interfaceChecks().
Checks javaChecks(const Inputs &inputs, const Choices &choices);

// Jobs, flags and the workspace.
Checks optionChecks(const Inputs &inputs, const Choices &choices);

// Whether offline_sources holds all that the build would download.
Checks offlineChecks(const Inputs &inputs, const Choices &choices);

} // namespace tfb::zentf
