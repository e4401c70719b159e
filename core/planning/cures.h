#pragma once

#include "core/model/cure.h"
#include "core/recipe/inputs.h"

namespace tfb {

// What explanations may say of a machine. `known` may hold "jobs", the number that ran at once.
StringMap machineValues(const HostFacts &host, const StringMap &known);

// The first of the named cures that would change anything. The values are those of the diagnosis.
std::optional<Cure> proposeCure(const Inputs &inputs, const QStringList &names, const StringMap &values);

// The number that a Bazel command line asks for.
std::optional<int> jobsIn(const QStringList &argv);

} // namespace tfb
