#pragma once

#include "core/recipe/inputs.h"

namespace tfb {

// Commands for the user to run, from resources/tables/packages.toml. Each is empty unless the build machine's
// system has packages that would help.

// Each program with its lowest version, or a null one.
QString installCommand(const Inputs &inputs, const QMap<QString, Version> &programs);
QString installCommand(const Inputs &inputs, const QString &program);

// These install the first of the versions that the system has, beside whatever is installed.
QString installGccCommand(const Inputs &inputs, const QList<int> &versions);
QString installClangCommand(const Inputs &inputs, int version);
QString installJdkCommand(const Inputs &inputs, const QList<int> &versions);
QString installPythonCommand(const Inputs &inputs, const QList<Version> &versions);

} // namespace tfb
