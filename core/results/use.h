#pragma once

#include "core/journal/run_folder.h"

namespace tfb {

// What a user does with a result. All of it happens on the result's machine, may take a while, and throws
// Error.

// Returns the kernel's folder.
QString registerKernel(const RunFolder &folder);

struct PackageChange
{
    QString name;
    QString before; // empty for a package that is added
    QString after;

    QString text() const;
    QJsonObject toJson() const;
};

// Upgrades and downgrades come first. `python` is a path that findPython() has returned.
QList<PackageChange> previewInstallation(const RunFolder &folder, const QString &python);
RunFolder startInstallation(const RunFolder &folder, const QString &python);

// Writes a gzipped tar file on this machine.
void packResult(const RunFolder &folder, const QString &archive);

struct ProofRequest
{
    QString model = {};       // empty for the one that the run had, if any
    QString modelInputs = {}; // shapes, as typed
    bool benchmarks = false;
};

RunFolder startProof(const RunFolder &folder, const ProofRequest &request);
RunFolder startMending(const RunFolder &folder);

// Which of the above a result allows, without asking its machine.
bool hasOwnEnvironment(const RunState &run);
bool takesModels(const RunState &run);

} // namespace tfb
