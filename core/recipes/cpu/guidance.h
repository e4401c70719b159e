#pragma once

#include "core/recipe/offers.h"

namespace tfb::cpu {

Suggestion suggestionFor(const Inputs &inputs);
Cost costOf(const Inputs &inputs);

} // namespace tfb::cpu
