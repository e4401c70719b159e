#pragma once

#include "core/recipe/recipe.h"
#include "core/recipes/zentf/choices.h"

namespace tfb::zentf {

CheckGroups checks(const Inputs &inputs, const Choices &choices);
Plan plan(const Inputs &inputs, const Choices &choices);
QString titleOf(const Answers &answers, bool verifyOnly);

} // namespace tfb::zentf
