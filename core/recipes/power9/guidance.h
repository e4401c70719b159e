#pragma once

#include "core/recipe/offers.h"

namespace tfb::power9 {

Suggestion suggestionFor(const Inputs &inputs);
Cost costOf(const Inputs &inputs);

} // namespace tfb::power9
