#pragma once

#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipes/power9/options.h"
#include "core/recipes/power9/stubs.h"
#include "core/recipes/power9/tables.h"

namespace tfb::power9 {

// When a patch can be applied.
enum class Moment { BeforeConfigure, BeforeLoading, AfterFetch };

struct ChosenPatch : PlannedPatch
{
    Moment moment = Moment::BeforeConfigure;
    QStringList repositories;
    QJsonObject instructions; // for helpers/apply_patches.py
};

struct Choices : Setup
{
    Version gcc;
    Stubs stubs;
    QList<ChosenPatch> patches;
};

Choices choose(const Inputs &inputs);
CheckGroups checks(const Inputs &inputs, const Choices &choices);
Plan plan(const Inputs &inputs, const Choices &choices);
QString titleOf(const Answers &answers, bool verifyOnly);

QList<ChosenPatch> choosePatches(const Inputs &inputs, const Version &gcc, const Version &bazel);

Checks versionChecks(const Inputs &inputs, const Choices &choices);
Checks machineChecks(const Inputs &inputs, const Choices &choices);
Checks toolChecks(const Inputs &inputs, const Choices &choices);
Checks patchAndStubChecks(const Inputs &inputs, const Choices &choices);

QList<Stage> sourceStages(const Inputs &inputs, const Choices &choices);
QList<Stage> publishedStages(const Inputs &inputs, const Choices &choices);
Delivery delivery(const Inputs &inputs, const Choices &choices);
Supplies bundleSupplies(const Inputs &inputs, const Choices &choices);
QStringList condaRequirements(const Answers &answers);
QString condaPackageName(const Answers &answers);

} // namespace tfb::power9
