#pragma once

#include "core/recipes/checks.h"

namespace tfb::cuda {

// What core/recipes/recipe.h asks of each recipe.
CheckGroups checks(const Inputs &inputs);
Plan plan(const Inputs &inputs);
QString title(const Answers &answers, bool verifyOnly);

} // namespace tfb::cuda
