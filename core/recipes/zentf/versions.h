#pragma once

#include "core/recipe/offers.h"

namespace tfb::zentf {

// Which TensorFlow versions a source supports: for the wizard, and for "tfbuild versions".

VersionGuide guideToVersions(const Inputs &inputs);
RecipeCommand versionsCommand();

} // namespace tfb::zentf
