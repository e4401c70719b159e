#pragma once

#include "core/recipes/checks.h"

namespace tfb {

// What the recipes that build TensorFlow itself share.

inline constexpr const char *wheelTarget = "//tensorflow/tools/pip_package:wheel";

// The checkout's facts, or for a URL those that the run has read from its copy.
TensorFlowSource sourceAsKnown(const Inputs &inputs);
Version pinnedBazel(const Inputs &inputs);

// Whether the source can be read, and is TensorFlow of the chosen version.
Checks tensorFlowSourceChecks(const Inputs &inputs, const Setup &setup);
Checks offlineBuildChecks(const Inputs &inputs);
// STOP, unless the machine is one of these. A practice build is waived.
Check architectureCheck(const Inputs &inputs, const QStringList &architectures, const QString &problem,
                        const QString &advice);
Check plainSystemCheck(const HostFacts &host);

// They end with a step that yields what sourceAsKnown() needs.
QList<Step> tensorFlowSourceSteps(const Inputs &inputs, const Setup &setup);
// With the answers that are the same for every build.
Step tensorFlowConfigureStep(const Inputs &inputs, const Setup &setup, const StringMap &answers);
QStringList offlineBazelFlags(const Inputs &inputs);
// Copies the wheel out of Bazel's folders, which the next build overwrites.
Step collectWheelStep(const Inputs &inputs, const Setup &setup);
// Gives the collected wheel to pip, with an extra such as [and-cuda].
Step installWheelStep(const Inputs &inputs, const Setup &setup, const QString &extra,
                      const QStringList &options = {});

// The setup for the environment that holds the result, apart from the one that the build used.
Setup resultSetup(const Setup &setup);
// Unlike createEnvironment(), it never reuses one.
QList<Step> freshEnvironment(const Inputs &inputs, const Setup &setup, const QStringList &condaPackages = {});
PlanFile environmentActivation(const Setup &setup, const QString &moreLines = {});
Evidence importsTensorFlow(const Setup &setup);

} // namespace tfb
