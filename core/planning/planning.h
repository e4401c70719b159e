#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb {

// A recipe is a pure function from inputs to checks and a plan. The plan means nothing after a STOP.
Checks recipeChecks(const Inputs &inputs);
CheckGroups groupedChecks(const Inputs &inputs);
Setup recipeSetup(const Inputs &inputs);
Plan recipePlan(const Inputs &inputs);

// What the answers build, such as "zentf for TensorFlow 2.21.0". A practice build says so.
QString recipeTitle(const Answers &answers, bool verifyOnly = false);
QString runTitle(const Answers &answers, bool verifyOnly, const Reuse &reuse);

// The answers that apply when one interface of an existing result is verified.
Answers verifyAnswers(Answers answers, const QString &interface);

Answers practiceAnswers();

} // namespace tfb
