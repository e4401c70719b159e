#pragma once

#include "core/base/version.h"
#include "core/model/plan.h"

namespace tfb::power9 {

// Empty repositories that stand in for what TensorFlow would download, and Power9 cannot run.
struct Stubs
{
    QList<PlanFile> files;
    StringMap links;        // path to python, python_include or numpy_include
    QStringList overrides;  // Bazel's flags
    QStringList unreadable; // of the added targets
};

// An added target is a label such as @pypi//rich:pkg, with " as KIND" after it if need be.
Stubs generateStubs(const QString &folder, const Version &python, const QStringList &addedTargets);

// The label to add for one that Bazel has missed. Empty if it is none of the stubs' business.
QString missingStubTarget(const QString &label, const Version &python);

} // namespace tfb::power9
