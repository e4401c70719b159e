#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb {

// A program that the build takes from PATH, or else from conda-forge. The reason is a sentence.
Check providedProgramCheck(const Inputs &inputs, const Setup &setup, const QString &name,
                           const QString &reason);

// Those, apart from compilers, that TensorFlow's own build runs, some of them only at its end.
QStringList programsOfRelease(const Inputs &inputs, const Setup &setup);
// The packages from conda-forge that hold those which the machine may lack.
QStringList releaseProgramPackages(const Inputs &inputs, const Setup &setup);
Checks releaseProgramChecks(const Inputs &inputs, const Setup &setup);
// For a TensorFlow that runs patchelf, a step that writes its path into the copy of the source.
QList<Step> patchelfSteps(const Inputs &inputs, const Setup &setup);

} // namespace tfb
