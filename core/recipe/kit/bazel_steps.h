#pragma once

#include "core/recipe/kit/steps.h"

namespace tfb {

inline constexpr const char *expungeStepId = "expunge";

QList<Step> provideBazel(const Inputs &inputs, const Setup &setup);

// Bazel with its start-up options, in the copy of the source.
Step bazelStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QStringList &arguments);

// "bazel build" with these arguments: the long compile, and one that only fetches what that needs.
Step bazelCompileStep(const Inputs &inputs, const Setup &setup, const QStringList &arguments);
Step bazelFetchStep(const Inputs &inputs, const Setup &setup, const QString &title,
                    const QStringList &arguments);
// The same for a compile step that exists already.
Step withoutBuilding(Step compile);

// What a build command needs, so that it can be followed, cancelled and cached.
QStringList supervisionFlags(const Inputs &inputs, const Setup &setup);
// For a build whose actions download. It gives them the user's proxy, authorities and git settings.
QString networkForActionsFlag(const Setup &setup);

// Runs when what the workspace was configured for changes, or when a cure asks for it.
QList<Step> expungeSteps(const Inputs &inputs, const Setup &setup, const QString &configuredFor);

Step shutDownBazel(const Inputs &inputs, const Setup &setup);

} // namespace tfb
