#include "core/runner/step_progress.h"

namespace tfb {

static bool bearsOut(const StepRecord &record, const StringMap &assumptions)
{
    return std::ranges::all_of(assumptions.keys(), [&](const QString &fact) {
        const bool saidNothing = record.state == State::Succeeded && !record.facts.contains(fact);
        return !assumptions[fact].isEmpty() && (saidNothing || record.facts[fact] == assumptions[fact]);
    });
}

qsizetype stepsDone(const RunState &run)
{
    const QList<Step> planned = run.plan.steps();
    const qsizetype reached = std::min(planned.size(), run.steps.size());
    const auto isCompile = [](const Step &step) { return step.role == Step::Role::Compile; };
    for (qsizetype index = 0; index < reached; ++index) {
        const StepRecord &record = run.steps[index];
        const Step &wanted = planned[index];
        if (!record.isDone() || record.id == run.redoStep || record.fingerprint != wanted.fingerprint()
            || !bearsOut(record, wanted.assumptions))
            return index;
        // New limits may cure what failed, but packages that got the run as far as its compile are kept.
        if (record.versionLimits != wanted.versionLimits
            && std::none_of(planned.begin() + index, planned.begin() + reached, isCompile))
            return index;
    }
    return reached;
}

// The steps up to the end of the verify stage.
static qsizetype stepsOfResult(const Plan &plan)
{
    qsizetype count = 0;
    for (const Stage &stage : plan.stages) {
        count += stage.steps.size();
        if (stage.id == "verify")
            break;
    }
    return count;
}

qsizetype firstStepToDo(const RunState &run, bool keepsEarlierSteps)
{
    if (run.wasHandedOver)
        return stepsOfResult(run.plan);
    const QList<Step> planned = run.plan.steps();
    const auto undone = std::ranges::find(planned, true, &Step::isUndoneByCleanup);
    return keepsEarlierSteps ? std::min<qsizetype>(stepsDone(run), undone - planned.begin()) : 0;
}

bool awaitsNewPlan(const RunState &run)
{
    const Step last = run.plan.steps().value(run.steps.size() - 1);
    return !run.steps.isEmpty() && !bearsOut(run.steps.last(), last.assumptions);
}

bool hasDoneEveryStep(const RunState &run)
{
    return run.steps.size() == run.plan.steps().size() && std::ranges::all_of(run.steps, &StepRecord::isDone)
           && !awaitsNewPlan(run);
}

Plan withResultKept(const Plan &earlier, const Plan &wanted)
{
    Plan plan = earlier;
    plan.stages.removeIf([](const Stage &stage) { return stage.id == "benchmark"; });
    plan.artifacts.remove("benchmark");
    if (wanted.stages.last().id == "benchmark" && wanted.workspace == earlier.workspace) {
        plan.stages << wanted.stages.last();
        plan.artifacts["benchmark"] = wanted.artifacts["benchmark"];
    }
    return plan;
}

bool refutesResult(const RunState &run)
{
    const QList<Step> planned = run.plan.steps();
    for (qsizetype index = 0; index < std::min(planned.size(), run.steps.size()); ++index) {
        if (run.steps[index].stage == "verify" && run.steps[index].state == State::Stopped)
            return planned[index].role != Step::Role::UsersModel;
    }
    return false;
}

} // namespace tfb
