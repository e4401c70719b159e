#pragma once

#include "core/model/answers.h"
#include "core/model/check.h"
#include "core/model/host_facts.h"
#include "core/model/plan.h"

namespace tfb {

// A bundle is made by a run on this machine, whose plan downloads what the plan of another machine needs.

struct BundleRequest
{
    Answers answers;
    QString folder;
    HostFacts target;
    HostFacts thisMachine;
    QString runId = anyRunId;
    StringMap stepFacts = {};
};

// Without what would lead the run to the build machine, or to a cache of its.
Answers answersForBundle(Answers answers);
// Why the app will not write there, or nothing.
std::optional<Check> bundleFolderStop(const QString &folder);

// Both read the source from the bundle, once a step has put it there.
Checks bundlingChecks(const BundleRequest &request);
// It means nothing after a STOP.
Plan bundlingPlan(const BundleRequest &request);

} // namespace tfb
