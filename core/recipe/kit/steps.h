#pragma once

#include "core/recipe/setup.h"

namespace tfb {

// Parts that the stages share.

// A step in the workspace, with the environment that every step has.
Step basicStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QStringList &argv);

// Runs the first of these files of resources/helpers, which needs the others. The caller sets the id and
// title.
Step helperStep(const Inputs &inputs, const Setup &setup, const QStringList &helpers,
                const QStringList &arguments);

// Runs a file of resources/host.
Step hostScriptStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QString &script, const QStringList &arguments);

// A command that first deletes whatever an earlier or interrupted one left in the folder.
QStringList inEmptyFolder(const QString &folder, const QStringList &argv);

// Bazel with its start-up options, in the copy of the source.
Step bazelStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QStringList &arguments);

// What a build command needs, so that it can be followed, cancelled and cached.
QStringList supervisionFlags(const Inputs &inputs, const Setup &setup);
QList<Step> provideBazel(const Inputs &inputs, const Setup &setup);
Step shutDownBazel(const Inputs &inputs, const Setup &setup);

// A conda environment with these packages besides Python, or else a venv.
Step createEnvironment(const Inputs &inputs, const Setup &setup, const QStringList &condaPackages = {});

// Makes a conda environment anew, unless it already has these packages.
Step condaStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QString &prefix, const QStringList &packages);

// The app's own copy of a checkout, which a build may then change.
QList<Step> copySourceSteps(const Inputs &inputs, const Setup &setup, const Checkout &source,
                            const QString &copy);

// Copies into a folder, with hard links where the file system has them.
Step linkOrCopyStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QStringList &paths, const QString &folder);

// Evidence that a helper prints as a PASS or FAIL line.
Evidence claim(const QString &id, const QString &title, const QString &problem, const QString &advice);

// For the user to run. Empty for a system whose package manager is not known.
QString installCommand(const QString &osFamily, const QString &debianPackages, const QString &rhelPackages);

// What makes pip use the offline sources, if they have wheels.
QStringList pipIndexOptions(const Inputs &inputs);
// Installs into the setup's environment. One that fails, is cancelled or is killed is undone.
Step pipInstallStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QStringList &arguments);
// Installs the wheel in the result's folder, with an extra such as [and-cuda].
Step installWheelStep(const Inputs &inputs, const Setup &setup, const QString &extra,
                      const QStringList &arguments = {});

// NAME=value for each.
QStringList assignments(const StringMap &variables);

// Where the probe found the tool, or its bare name.
QString programOf(const Inputs &inputs, const QString &tool);

// /a for /a/bin/tool.
QString prefixOf(const QString &program);

// A pattern that matches just this version.
QString versionPattern(const Version &version);

// Makes a conda environment's Python load its own C++ library before a wheel can bring in the system's older
// one. Unlike LD_LIBRARY_PATH, this affects no other program.
PlanFile ownLibstdcxx(const Setup &setup);

// Runs when what the workspace was configured for changes, or when a cure asks for it.
QList<Step> expungeSteps(const Inputs &inputs, const Setup &setup, const QString &configuredFor);

// conda-forge, or its copy in the offline sources.
QString condaChannel(const Inputs &inputs);

} // namespace tfb
