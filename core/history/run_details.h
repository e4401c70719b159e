#pragma once

#include "core/journal/run_folder.h"
#include "core/model/answers.h"
#include "core/model/details.h"

namespace tfb {

// A run as names and values, for reports and for comparing runs. What is not known is left out.

// Nothing if its profile cannot be read.
std::optional<Answers> answersOf(const RunState &run);

Details machineDetails(const RunState &run);
Details toolDetails(const RunState &run);
// Those of the proven environment, with the ones that decide how TensorFlow behaves first.
Details packageDetails(const RunState &run);
bool isImportantPackage(const QString &name);
// Empty for a source with no history.
QString builtCommit(const RunState &run);
Details sourceDetails(const RunState &run);
Details outcomeDetails(const RunState &run);

} // namespace tfb
