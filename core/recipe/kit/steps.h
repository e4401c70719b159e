#pragma once

#include "core/recipe/inputs.h"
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

// Copies into a folder, with hard links where the file system has them.
Step linkOrCopyStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QStringList &paths, const QString &folder);

// Evidence that a helper prints as a PASS or FAIL line.
Evidence claim(const QString &id, const QString &title, const QString &problem, const QString &advice);

// NAME=value for each.
QStringList assignments(const StringMap &variables);

// Where the probe found the tool, or its bare name.
QString programOf(const Inputs &inputs, const QString &tool);

// /a for /a/bin/tool.
QString prefixOf(const QString &program);

// A pattern that matches just this version.
QString versionPattern(const Version &version);

// The one that is proven and handed over.
QString provenPython(const Inputs &inputs, const Setup &setup);

} // namespace tfb
