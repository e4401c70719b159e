#pragma once

#include "core/model/plan.h"
#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb {

// Puts the rehearsal before the plan's long compile, if Bazel does that. Its steps are made from the
// compile's own command, so the two cannot differ. A recipe with another build tool plans its own, which
// this takes out where it is not wanted. A run that only rehearses has its plan cut off there.
void addRehearsal(Plan &plan, const Inputs &inputs, const Setup &setup);

} // namespace tfb
