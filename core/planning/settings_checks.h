#pragma once

#include "core/model/check.h"
#include "core/recipe/inputs.h"

namespace tfb {

// STOPs for those of the user's settings and folders that the steps cannot work around.
Checks settingsChecks(const Inputs &inputs);

} // namespace tfb
