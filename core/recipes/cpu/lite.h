#pragma once

#include "core/recipes/cpu/choices.h"

namespace tfb::cpu {

// TensorFlow Lite's C library, built by CMake.

// In lite_checks.cpp.
Checks liteRouteChecks(const Inputs &inputs);
void addLiteChecks(CheckGroups &groups, const Inputs &inputs, const Choices &choices);
// Of CMake and Ninja: those that the machine has, and the packages from conda-forge for the others.
QStringList liteTools(const Inputs &inputs);
QStringList liteToolPackages(const Inputs &inputs);

// In lite_build.cpp: all stages before "verify".
QList<Stage> liteBuildStages(const Inputs &inputs, const Choices &choices);
QString liteBuildFolder(const Choices &choices);
// Runs CMake on a project, with the build's generator and compilers.
Step cmakeStep(const Inputs &inputs, const Choices &choices, const QString &source, const QString &build,
               const QStringList &options);

// In lite_package.cpp.
Plan litePlan(const Inputs &inputs, const Choices &choices);

} // namespace tfb::cpu
