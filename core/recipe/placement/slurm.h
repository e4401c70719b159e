#pragma once

#include "core/model/plan.h"
#include "core/recipe/inputs.h"
#include "core/recipe/placement/slurm_request.h"

namespace tfb {

// What building through Slurm changes in any recipe.

// With the compute node's facts in place of the login node's. Until a job has described it, they are unknown.
Inputs onComputeNode(const Inputs &inputs);
Checks slurmChecks(const Inputs &inputs);
// Gives the heavy steps one job, after a short one that describes the node. It takes the login node's inputs.
void submitThroughSlurm(Plan &plan, const Inputs &inputs);

// False where the login node is the only one.
bool needsNodeProbe(const Inputs &inputs);
// If the two nodes turn out alike, a plan for the login node's facts is right for this request.
bool mayResembleLoginNode(const Answers &answers);
// It prints the description of the machine that runs it, with the modules loaded.
Command describingCommand(const Inputs &inputs);
// Where the short job leaves its description. That counts only while the stamp is there.
QString nodeDescriptionFile(const Answers &answers, const QString &workspace);
PlanFile nodeStampOf(const QString &descriptionFile);

} // namespace tfb
