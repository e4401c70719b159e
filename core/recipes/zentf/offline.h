#pragma once

#include "core/recipes/zentf/choices.h"

namespace tfb::zentf {

// Whether ZenDNN, with its CMake tools and git clones, must be built without the network.
bool buildsBackendOffline(const Inputs &inputs, const Choices &choices);

// It stops if a mirror lacks what ZenDNN pins, which Bazel must have unpacked.
Step redirectClonesStep(const Inputs &inputs, const Choices &choices);

// What offline_sources adds to the build stage. All is empty without it.
struct OfflineBuild
{
    QList<Step> beforeFetch;
    QList<Step> afterFetch;
    QStringList bazelFlags;
    QList<Alarm> fetchAlarms;
};

OfflineBuild planOffline(const Inputs &inputs, const Choices &choices);

} // namespace tfb::zentf
