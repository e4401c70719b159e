#pragma once

#include "core/recipe/kit/build_programs.h"
#include "core/recipes/cuda/choices.h"

namespace tfb::cuda {

// The programs, apart from compilers, that TensorFlow's build takes from PATH, some of them only at its end.
QStringList neededPrograms(const Inputs &inputs, const Choices &choices);
// The packages from conda-forge that hold those which the machine may lack.
QStringList programPackages(const Inputs &inputs, const Choices &choices);
Checks buildProgramChecks(const Inputs &inputs, const Choices &choices);

} // namespace tfb::cuda
