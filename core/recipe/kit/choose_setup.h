#pragma once

#include "core/recipe/inputs.h"
#include "core/recipe/kit/choose_bazel.h"
#include "core/recipe/setup.h"

namespace tfb {

// What a recipe asks of its setup.
struct Needs
{
    BazelNeeds bazel = {};
    double gibPerJob = 2;
    Version python = {};       // by default
    QString practiceName = {}; // of the stand-in's workspace, if not practice-RECIPE
};

Setup chooseSetup(const Inputs &inputs, const Needs &needs);

// The tool that makes environments, or empty for a venv.
QString chooseConda(const Inputs &inputs);
// False too where it is not known whether that tool is installed.
bool surelyHasConda(const Inputs &inputs);
// As many compilers as the memory feeds.
std::optional<int> jobsForMemory(const HostFacts &host, double gibPerJob = Needs().gibPerJob);

} // namespace tfb
