#pragma once

#include "core/recipe/supplies.h"

namespace tfb::zentf {

// ZenDNN's clones, and what Java needs.
Supplies bundleSupplies(const Bundling &bundling);

} // namespace tfb::zentf
