#pragma once

#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb {

// How a build becomes a result: a folder of its own, proven through the script that the user gets, and then
// never changed by the app.

// The version limits, as arguments for helpers/install_result.py. They are not among a plan's
// installArguments, so that the newest limits hold for an older result too.
QStringList installerLimits(const Answers &answers);

// The setup whose environment is the result's, not the one that the build used.
Setup resultSetup(const Setup &setup);

// With needsOwnLibstdcxx, a conda environment loads its own C++ library before a wheel can bring in the
// system's.
QList<Step> resultEnvironmentSteps(const Inputs &inputs, const Setup &setup, bool needsOwnLibstdcxx,
                                   QStringList condaPackages = {});

// Makes the files of a folder hard links to those of earlier results. `like` is its counterpart in a result.
Step shareFilesStep(const Inputs &inputs, const Setup &setup, const QString &folder, const QString &like);

// A helper program that runs as the user's own would: with "python", after the activation script.
Step proofStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QStringList &helpers, const QStringList &arguments);

struct Delivery
{
    QList<Step> preparation = {}; // that starts the verify stage
    QList<PlanFile> scripts = {};
    QList<Step> proofs = {};
    QStringList installArguments = {}; // as in Plan
    bool isForPython = true;
    // Set for a result that holds no Python: the file that lists its versions, as NAME==VERSION lines.
    QString packageList = {};
    QString architecture = {}; // that it is for, if not the build machine's
};

// Ends the plan's stages with "verify", and says what it hands over.
void addDelivery(Plan &plan, const Inputs &inputs, const Setup &setup, const Delivery &delivery);

} // namespace tfb
