#pragma once

#include "core/recipe/kit/steps.h"

namespace tfb {

// A conda environment with these packages besides Python, or else a venv.
Step createEnvironment(const Inputs &inputs, const Setup &setup, const QStringList &condaPackages = {});

// Makes a conda environment anew, unless it already has these packages.
Step condaStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QString &prefix, const QStringList &packages);

// conda-forge, or its copy in the offline sources. A bundle's is reached by a link in the workspace.
QString condaChannel(const Inputs &inputs, const Setup &setup);

// Makes a conda environment's Python load its own C++ library before a wheel can bring in the system's older
// one. Unlike LD_LIBRARY_PATH, this affects no other program.
PlanFile ownLibstdcxx(const Setup &setup);

// What makes pip use the offline sources, if they have wheels.
QStringList pipIndexOptions(const Inputs &inputs);

// Installs into the setup's environment. One that fails, is cancelled or is killed is undone.
Step pipInstallStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QStringList &arguments);

// Keeps a pip or conda step to the packages that the setup's TensorFlow works with.
Step limitedForTensorFlow(const Setup &setup, const Step &step);

// Installs the wheel in the result's folder, with any extra in brackets.
Step installWheelStep(const Inputs &inputs, const Setup &setup, const QString &extra,
                      const QStringList &arguments = {});

} // namespace tfb
