#pragma once

#include "core/recipes/cpu/choices.h"

namespace tfb::cpu {

// A TensorFlow that needs no build: the stock wheel, or where that would die, conda-forge's.

bool comesFromCondaForge(const Answers &answers, const Target &target);
// On the "prebuilt" route, whether it can work. On the other, whether it would spare the build.
Checks readyMadeChecks(const Inputs &inputs, const Choices &choices);
QList<Stage> readyMadeStages(const Inputs &inputs, const Choices &choices);

// Nothing for a machine of another family.
std::optional<Offer> readyMadeOffer(const Examination &examination);

// TensorFlow's name for its own wheel without CUDA.
QString publishedName(const Target &target);
QString stockRequirement(const Choices &choices);
// For pip or conda: what keeps TensorFlow's packages to releases that work with it and on the processor.
QStringList limitsOf(const Choices &choices);
// Makes conda take builds for the target's processor, not for the build machine's.
Step forTargetProcessor(Step conda, const Target &target);

} // namespace tfb::cpu
