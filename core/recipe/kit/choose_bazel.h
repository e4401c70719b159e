#pragma once

#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb {

struct BazelNeeds
{
    Version pin = {}; // unless a step has yielded it
    bool prefersOfficial = false;
    Version toBootstrap = {}; // to build from source by default, if not the pin
};

// The setup has its workspace and its conda already.
BazelChoice chooseBazel(const Inputs &inputs, const Setup &setup, const BazelNeeds &needs);
bool hasOfficialBazel(const QString &arch);

} // namespace tfb
