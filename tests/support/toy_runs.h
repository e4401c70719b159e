#pragma once

#include "core/host/host.h"
#include "tests/support/sandbox.h"

namespace tfb::test {

// The real runner, in this process, on plans of small shell commands.

using MakePlan = std::function<Plan(const StringMap &stepFacts)>;

// It works in the sandbox's folder "ws", and first adds its id to the trace.
Step toyStep(const Sandbox &sandbox, const QString &id, const QString &script = {});
// Its clean-up is a step with the id "cleanup".
Plan toyPlan(const Sandbox &sandbox, const QList<Step> &steps);
// The ids of the steps that ran since the last call.
QString takeTrace(const Sandbox &sandbox);

RunState attemptRun(Host &host, const RunFolder &folder, const MakePlan &plan);

// The folder of the run's last job, and what the build machine has logged there.
QString lastJobFolder(const RunFolder &folder);
QString logOnHost(const RunFolder &folder);

} // namespace tfb::test
