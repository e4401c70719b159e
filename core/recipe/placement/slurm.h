#pragma once

#include "core/model/check.h"
#include "core/recipe/inputs.h"

namespace tfb {

// What building through Slurm changes in any recipe.

// With the compute node's facts in place of the login node's. Until a job has described it, they are unknown.
Inputs onComputeNode(const Inputs &inputs);
Checks slurmChecks(const Inputs &inputs);
// Turns the heavy steps into jobs, after a first one that describes the node. It takes the login node's
// inputs.
void submitThroughSlurm(Plan &plan, const Inputs &inputs);

// The fact that names the file, on the build machine, with that description.
inline constexpr const char *nodeFact = "node_probe";

// Twice the limit or memory, or empty if there is none to double.
QString doubledTime(const QString &typed);
QString doubledMemory(const QString &typed);

} // namespace tfb
