#pragma once

#include "core/recipe/catalogue.h"

namespace tfb {

// Gives each warning or STOP that has no cure the first change of one setting that ends it without causing a
// new STOP. It runs the checks again for each change that it tries, but reads no file.
CheckGroups withSmallFixes(CheckGroups groups, const Inputs &inputs);

} // namespace tfb
