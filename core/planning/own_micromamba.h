#pragma once

#include "core/model/check.h"
#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb {

// The micromamba that the app can download for a build machine with no conda.

bool couldUseOwnMicromamba(const Inputs &inputs);
// Gives it as the cure of each check that is better in `checksWithIt`.
void offerOwnMicromamba(Checks &checks, const Checks &checksWithIt, const Answers &answers);

// Once it is chosen.
Checks ownMicromambaChecks(const Inputs &inputs, const Setup &setup);
Step fetchMicromambaStep(const Inputs &inputs, const Setup &setup, const QString &file);
void addOwnMicromamba(Plan &plan, const Inputs &inputs, const Setup &setup);

} // namespace tfb
