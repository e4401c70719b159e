#pragma once

#include "core/host/host.h"
#include "core/journal/run_folder.h"

#include <functional>

namespace tfb {

// What a runner needs of a recipe, given the facts that steps have yielded so far.
struct Prepared
{
    QJsonObject hostFacts;
    StringMap source;
    std::function<Checks(const StringMap &stepFacts)> checks;
    std::function<Plan(const StringMap &stepFacts)> plan;
    std::function<std::optional<Cure>(const StringMap &stepFacts, const QStringList &names,
                                      const StringMap &values)>
        cure = {};
    QString title = {}; // a cure may have changed it
    // Replaces hostFacts, since under Slurm a step describes the machine.
    std::function<QJsonObject(const StringMap &stepFacts)> machine = {};
};

// Says what is going on. It returns false once the user has cancelled.
using ReportActivity = std::function<bool(const QString &)>;

// Loads the run's profile, downloads its source and probes the machine. Every attempt does this
// anew, so that a resume sees what the user has mended.
Prepared prepareRun(const RunState &run, Host &host, const ReportActivity &report);

} // namespace tfb
