#pragma once

#include "core/recipe/kit/checks.h"

namespace tfb {

// The folders beside the workspace that a run writes in.
QStringList sharedFolders(const Inputs &inputs);

// A STOP for each of those, and for the workspace, if it holds somebody else's files.
Checks foreignFolderChecks(const Inputs &inputs, const Setup &setup);

Check foreignFolderStop(const QString &folder);

} // namespace tfb
