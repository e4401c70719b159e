#pragma once

#include "core/recipe/examination.h"

namespace tfb {

// Pure functions from an examination to what the doctor says of it.

// The cause of a failure comes before what follows from it.
QList<Observation> observe(const Examination &examination);

// In installing.cpp, for an environment that has no TensorFlow, or one that cannot stay.
Observation missingTensorFlow(const Examination &examination);
Observation twoTensorFlows(const Examination &examination);
Observation illegalInstruction(const Examination &examination);

// In packages.cpp.
QList<Observation> packageObservations(const Examination &examination);

// In failures.cpp. The first is for a failure that no other package can explain.
std::optional<Observation> systemFailure(const Examination &examination);
Observation otherFailure(const Examination &examination);
// What happened, with no advice.
Check failedTrial(const Installation::Trial &trial);

} // namespace tfb
