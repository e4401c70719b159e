#pragma once

#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipes/cuda/toolchain.h"

namespace tfb::cuda {

inline constexpr double gibPerJob = 3;

struct Choices : Setup
{
    Goal goal;
    Toolchain toolchain;
    bool runsOnGpu = false; // the result is tried on this machine's GPU
};

Choices choose(const Inputs &inputs);
CheckGroups checks(const Inputs &inputs, const Choices &choices);
Plan plan(const Inputs &inputs, const Choices &choices);
QString titleOf(const Answers &answers, bool verifyOnly);

Checks versionChecks(const Inputs &inputs, const Choices &choices);
Checks machineChecks(const Inputs &inputs, const Choices &choices);
Checks toolChecks(const Inputs &inputs, const Choices &choices);
// For a card that was named but is not known.
Checks cardChecks(const Inputs &inputs, const Choices &choices);

Stage environmentStage(const Inputs &inputs, const Choices &choices);
Stage configureStage(const Inputs &inputs, const Choices &choices);
Stage buildStage(const Inputs &inputs, const Choices &choices);
Delivery delivery(const Inputs &inputs, const Choices &choices);
// On the "prebuilt" route they stand in for all but the last.
QList<Stage> stockWheelStages(const Inputs &inputs, const Choices &choices);

} // namespace tfb::cuda
