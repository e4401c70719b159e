#pragma once

#include "core/host/host.h"
#include "core/journal/run_folder.h"

namespace tfb {

// Copies the plan's artifacts into the run's folder, where a later run cannot replace them.
QList<Artifact> collectArtifacts(Host &host, const Plan &plan, const RunFolder &folder);

// The content of the benchmark's file, or null.
QJsonValue benchmarkAmong(const QList<Artifact> &artifacts);

// The versions in the file that the proof has written, by name.
StringMap readPackageList(Host &host, const Plan &plan);

// Copies one into a folder of this machine, comparing checksums, and returns its path there. Throws Error.
QString fetchArtifact(const RunFolder &folder, const Artifact &artifact, const QString &target);

} // namespace tfb
