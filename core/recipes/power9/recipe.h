#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb::power9 {

// What core/planning/planning.h asks of each recipe.
CheckGroups checks(const Inputs &inputs);
Plan plan(const Inputs &inputs);
QString title(const Answers &answers, bool verifyOnly);

// The practice workspace, with each patch's example in it.
TensorFlowSource standIn();

} // namespace tfb::power9
