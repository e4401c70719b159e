#pragma once

#include "core/recipe/offers.h"

namespace tfb::zentf {

Suggestion suggestionFor(const Inputs &inputs);
Cost costOf(const Inputs &inputs);

} // namespace tfb::zentf
