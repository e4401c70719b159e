#pragma once

#include "core/recipe/kit/checks.h"
#include "core/source/tensorflow_source.h"

namespace tfb {

// What the recipes that build TensorFlow itself share.

inline constexpr const char *wheelTarget = "//tensorflow/tools/pip_package:wheel";

// These two serve Recipe::readSources() and Recipe::versionGuide().
void readTensorFlowSources(Inputs &inputs);
VersionGuide newestReleaseGuide();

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
// Bazel leaves the wheel of an earlier build, such as one for another Python, beside the new one.
Step forgetOldWheelsStep(const Inputs &inputs, const Setup &setup);
// Copies the wheel out of Bazel's folders into the result's.
Step collectWheelStep(const Inputs &inputs, const Setup &setup);

Evidence importsTensorFlow(const Setup &setup);

} // namespace tfb
