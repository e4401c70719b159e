#pragma once

#include "core/recipe/examination.h"

namespace tfb::zentf {

// Nothing unless zentf is installed.
QList<Observation> pluginObservations(const Examination &examination);

} // namespace tfb::zentf
