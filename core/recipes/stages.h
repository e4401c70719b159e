#pragma once

#include "core/recipes/choices.h"

namespace tfb {

// The zentf recipe's stages, in order.
Stage environmentStage(const Inputs &inputs, const Choices &choices);
Stage bootstrapStage(const Inputs &inputs, const Choices &choices);
Stage configureStage(const Inputs &inputs, const Choices &choices);
Stage buildStage(const Inputs &inputs, const Choices &choices);
Stage verifyStage(const Inputs &inputs, const Choices &choices);

// Stands in for the three middle stages on the "prebuilt" route.
Stage publishedWheelStage(const Inputs &inputs, const Choices &choices);

// What follows a source build, however it ends.
QList<Step> cleanupSteps(const Inputs &inputs, const Choices &choices);

QString wheelFolder(const Choices &choices);
QString activationScriptPath(const Choices &choices);

} // namespace tfb
