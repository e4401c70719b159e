#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb::cuda {

// What core/planning/planning.h asks of each recipe.
CheckGroups checks(const Inputs &inputs);
Plan plan(const Inputs &inputs);
QString title(const Answers &answers, bool verifyOnly);

} // namespace tfb::cuda
