#pragma once

#include "core/recipe/catalogue.h"

namespace tfb {

// From answers to checks and a plan, in one direction:
//   gatherInputs() -> placement (Slurm, ssh) -> Recipe::decide() -> checks or plan -> placement again

// Reads the files that the answers name. It downloads nothing.
Inputs gatherInputs(const Answers &answers, const HostFacts &host);

CheckGroups groupedChecks(const Inputs &inputs);
Checks recipeChecks(const Inputs &inputs);
Setup recipeSetup(const Inputs &inputs);
// It means nothing after a STOP.
Plan recipePlan(const Inputs &inputs);

// What the answers build, and where. A practice build says so.
QString recipeTitle(const Answers &answers, bool verifyOnly = false);
QString runTitle(const Answers &answers, bool verifyOnly, const Reuse &reuse);

// For the first recipe's stand-in.
Answers practiceAnswers();

} // namespace tfb
