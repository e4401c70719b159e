#pragma once

#include "core/model/check.h"
#include "core/recipe/recipe.h"

namespace tfb {

// The checks that recipes share.

struct MemoryNeeds
{
    double leastGib = 1.5;
    double comfortableGib = 0;
    QString warning = {}; // for less than that
};

Check memoryCheck(const HostFacts &host, const MemoryNeeds &needs);
Check diskCheck(const Inputs &inputs, const Setup &setup, double neededGib);
Check glibcCheck(const Inputs &inputs, const Setup &setup, const Version &needed);
Check virtualisationCheck(const HostFacts &host);
Check workspaceCheck(const Inputs &inputs, const Setup &setup);
Check jobsCheck(const Inputs &inputs, const Setup &setup);
Checks rcFlagChecks(const Answers &answers);

Check environmentCheck(const Inputs &inputs, const Setup &setup);
Checks bazelChecks(const Inputs &inputs, const Setup &setup);
// Each tool with its lowest version, or a null one.
Check programsCheck(const Inputs &inputs, const QMap<QString, Version> &needed);

// What is built, and whether it can be read.
Check checkoutCheck(const Inputs &inputs);
// For a partial clone that lacks files.
Check missingFilesStop(const QString &id, const QString &title, const Checkout &source);
// A STOP, for a version that is null.
Check notAVersion(const Answers &answers);

// So TensorFlow's published x86-64 wheels die as they are imported. False if it is not known.
bool lacksAvx(const HostFacts &host);

Check notDetected(const QString &id, const QString &title);
QString nameAndVersion(const QString &name, const Tool &tool);
QString condaAdvice();

} // namespace tfb
