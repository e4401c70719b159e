#pragma once

#include "core/model/check.h"
#include "core/recipe/inputs.h"

namespace tfb {

// What building on another machine changes in any recipe.

Checks hostChecks(const Inputs &inputs);

// Names each file and folder of this machine's by where its copy will be, and returns what to send.
QList<Upload> relocate(Inputs &inputs);
void addUploads(Plan &plan, const QList<Upload> &uploads);

} // namespace tfb
