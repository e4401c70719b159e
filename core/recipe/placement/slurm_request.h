#pragma once

#include "core/model/answers.h"
#include "core/model/check.h"

namespace tfb {

// The answers under [slurm], as sbatch takes them.

// A STOP for the first answer that cannot be asked of Slurm.
std::optional<Check> mistakeInRequest(const Answers &answers);

// Each is one word.
QStringList sbatchOptions(const Answers &answers);
// For the same kind of node, but one core and a few minutes.
QStringList probeOptions(const Answers &answers);

// Zero if none is asked for.
double requestedMemoryGib(const Answers &answers);
bool requestsGpus(const Answers &answers);

// Twice the limit or memory, or empty if there is none to double.
QString doubledTime(const QString &typed);
QString doubledMemory(const QString &typed);

} // namespace tfb
