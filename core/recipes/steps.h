#pragma once

#include "core/recipes/choices.h"

namespace tfb {

// Parts that the stages share.

// A step in the workspace, with the environment that every step has.
Step basicStep(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
               const QStringList &argv);

// Runs a program of resources/helpers. The caller sets the id and title.
Step helperStep(const Inputs &inputs, const Choices &choices, const QString &helper,
                const QStringList &arguments);

// Bazel with its start-up options, in the copy of the source.
Step bazelStep(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
               const QStringList &arguments);

// Two steps that make a conda environment anew, unless it already has these packages.
QList<Step> condaSteps(const Inputs &inputs, const Choices &choices, const QString &id, const QString &title,
                       const QString &prefix, const QStringList &packages);

QStringList pipInstall(const Inputs &inputs, const Choices &choices);

// Where the probe found the tool, or its bare name.
QString programOf(const Inputs &inputs, const QString &tool);

// /a for /a/bin/tool.
QString prefixOf(const QString &program);

// A pattern that matches just this version.
QString versionPattern(const Version &version);

} // namespace tfb
