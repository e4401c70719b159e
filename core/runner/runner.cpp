#include "core/runner/runner.h"

#include "core/base/application.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/recipe/placement/folders.h"
#include "core/runner/artifacts.h"
#include "core/runner/build_machine.h"

#include <QFileInfo>

namespace tfb {
namespace {

struct PlannedStep
{
    QString stage;
    Step step;
};

QList<PlannedStep> stepsInOrder(const Plan &plan)
{
    QList<PlannedStep> steps;
    for (const Stage &stage : plan.stages) {
        for (const Step &step : stage.steps)
            steps.append({stage.id, step});
    }
    return steps;
}

// How many of the plan's first steps have been done as it wants them.
qsizetype stepsDone(const RunState &run)
{
    const QList<PlannedStep> planned = stepsInOrder(run.plan);
    const qsizetype reached = std::min(planned.size(), run.steps.size());
    const auto isCompile = [](const PlannedStep &one) { return one.step.role == Step::Role::Compile; };
    for (qsizetype index = 0; index < reached; ++index) {
        const StepRecord &record = run.steps[index];
        const Step &wanted = planned[index].step;
        if (!record.isDone() || record.id == run.redoStep || record.fingerprint != wanted.fingerprint())
            return index;
        // New limits may cure what failed, but packages that got the run as far as its compile are kept.
        if (record.versionLimits != wanted.versionLimits
            && std::none_of(planned.begin() + index, planned.begin() + reached, isCompile))
            return index;
    }
    return reached;
}

// The steps up to the end of the verify stage.
qsizetype stepsOfResult(const Plan &plan)
{
    qsizetype count = 0;
    for (const Stage &stage : plan.stages) {
        count += stage.steps.size();
        if (stage.id == "verify")
            break;
    }
    return count;
}

// A result that has been handed over is never made again, whatever has changed. Only its benchmark is left.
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

// Where an attempt starts. `keepsEarlierSteps` is false once another run has used the workspace.
qsizetype firstStep(const RunState &run, bool keepsEarlierSteps)
{
    if (run.wasHandedOver)
        return stepsOfResult(run.plan);
    const QList<PlannedStep> planned = stepsInOrder(run.plan);
    const auto undone =
        std::ranges::find_if(planned, [](const PlannedStep &one) { return one.step.isUndoneByCleanup; });
    return keepsEarlierSteps ? std::min<qsizetype>(stepsDone(run), undone - planned.begin()) : 0;
}

bool refutesResult(const RunState &run)
{
    const QList<PlannedStep> planned = stepsInOrder(run.plan);
    for (qsizetype index = 0; index < std::min(planned.size(), run.steps.size()); ++index) {
        if (run.steps[index].stage == "verify" && run.steps[index].state == State::Stopped)
            return planned[index].step.role != Step::Role::UsersModel;
    }
    return false;
}

bool goesOn(const Outcome &outcome)
{
    return outcome.state == State::Succeeded || outcome.state == State::Skipped;
}

} // namespace

Runner::Runner(const RunFolder &folder, Host &host, Prepare prepare)
    : m_recorder(folder)
    , m_host(host)
    , m_prepare(std::move(prepare))
{}

void Runner::run()
{
    Outcome outcome;
    QList<Artifact> artifacts;
    QJsonValue benchmark;
    StringMap packages = m_recorder.state().packages;
    try {
        m_recorder.record("runner", {{"pid", QCoreApplication::applicationPid()}});
        outcome = work();
        Plan plan = m_recorder.state().plan;
        // A benchmark that fails must not hold back hours of proven work.
        if (outcome.state != State::Succeeded)
            plan.artifacts.remove("benchmark");
        if (outcome.state == State::Succeeded || (m_lock && m_recorder.state().isProven()))
            artifacts = collectArtifacts(m_host, plan, m_recorder.folder());
        benchmark = benchmarkAmong(artifacts);
        if (!artifacts.isEmpty() && packages.isEmpty() && !plan.packageList.isEmpty())
            packages = readPackageList(m_host, plan);
    } catch (const ConnectionError &error) {
        if (!m_recorder.state().steps.isEmpty()) {
            detach(error);
            return;
        }
        outcome = {m_recorder.isCancelRequested() ? State::Cancelled : State::Stopped, "host",
                   error.message()};
        m_lock.reset();
    } catch (const Error &error) {
        outcome = {State::Failed, {}, error.message()};
    }
    try {
        release();
    } catch (const ConnectionError &error) {
        detach(error);
        return;
    }

    if (outcome.state == State::Cancelled) {
        outcome.message = Tr::tr("You cancelled this run.");
        outcome.fix = Tr::tr("Resume it whenever you like: finished work is kept.");
    }
    logEvent(QString("Run %1 %2. %3").arg(m_recorder.state().id, stateId(outcome.state), outcome.message));
    QJsonObject end = outcome.toJson();
    end["artifacts"] = toJsonArray(artifacts);
    end["benchmark"] = benchmark;
    end["packages"] = toJsonObject(packages);
    m_recorder.freeReserve();
    tellEarlierRun();
    m_recorder.record("end", end);
}

// The history shows each result as the latest proof of it has found it.
void Runner::tellEarlierRun()
{
    const RunState &run = m_recorder.state();
    const RunFolder earlier{QFileInfo(run.folder).path() + '/' + run.reuse.run};
    if (run.reuse.run.isEmpty() || !QFile::exists(earlier.journal()))
        return;
    const bool isRefuted = refutesResult(run);
    failureOf([&] {
        if (run.reuse.action == Reuse::Action::Mend && run.isProven())
            JournalWriter(earlier.journal()).append("mended", {{"run", run.id}});
        if (run.reuse.action == Reuse::Action::Prove && (run.isProven() || isRefuted))
            JournalWriter(earlier.journal()).append("proven-again", {{"run", run.id}, {"holds", !isRefuted}});
    });
}

// With no last record the run is interrupted, and a resume picks up the step that goes on there.
void Runner::detach(const ConnectionError &error)
{
    logEvent(error.message());
    m_recorder.freeReserve();
    m_recorder.record("detached", {{"reason", error.message()}});
}

bool Runner::waitsForConnection(const QString &reason)
{
    constexpr auto patience = std::chrono::hours(12);
    const RunState &run = m_recorder.state();
    if (!reason.isEmpty() && run.steps.isEmpty())
        return false;
    if (reason.isEmpty() != m_giveUp.isForever()) {
        m_recorder.record("connection", {{"lost", !reason.isEmpty()}});
        m_giveUp = reason.isEmpty() ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(patience);
    }
    return !m_giveUp.hasExpired() && !m_recorder.isCancelRequested();
}

Outcome Runner::work()
{
    if (const std::optional<Outcome> outcome = settleOpenStep())
        return outcome->explanation.isEmpty() ? *outcome : withCure(*outcome, prepare());
    if (m_recorder.isCancelRequested())
        return {State::Cancelled};

    const Prepared prepared = prepare();
    if (m_recorder.isCancelRequested())
        return {State::Cancelled};
    if (const std::optional<Outcome> refusal = checkAndPlan(prepared))
        return *refusal;
    return withCure(runSteps(prepared), prepared);
}

Prepared Runner::prepare()
{
    return m_prepare(m_recorder.state(), m_host, [this](const QString &text) {
        if (text != m_recorder.state().activity)
            m_recorder.record("activity", {{"text", text}});
        return !m_recorder.isCancelRequested();
    });
}

Outcome Runner::withCure(Outcome outcome, const Prepared &prepared) const
{
    if (prepared.cure && m_steps && !outcome.explanation.isEmpty()) {
        const Diagnosis &diagnosis = m_steps->lastDiagnosis();
        outcome.cure = prepared.cure(m_recorder.state().stepFacts, diagnosis.cures, diagnosis.values);
    }
    return outcome;
}

// An interrupted attempt may have left a step working, or Bazel's server idle.
std::optional<Outcome> Runner::settleOpenStep()
{
    const RunState &run = m_recorder.state();
    if (run.steps.isEmpty() || m_host.readText(run.plan.workspace + "/owner") != run.id || claim(run.plan))
        return std::nullopt;
    const QList<PlannedStep> planned = stepsInOrder(run.plan);
    if (run.steps.last().state != State::Running || run.steps.size() > planned.size())
        return std::nullopt;

    const bool wasWorking = m_steps->hasLiveJob();
    const Outcome outcome = m_steps->attach(planned[run.steps.size() - 1].step);
    // A failure from before the user asked to resume is not the answer to that request.
    if (goesOn(outcome) || !wasWorking)
        return std::nullopt;
    return outcome;
}

std::optional<Outcome> Runner::checkAndPlan(const Prepared &prepared)
{
    const RunState &run = m_recorder.state();
    const Checks checks = prepared.checks(run.stepFacts);
    if (!run.isPlanned || toJsonArray(checks) != toJsonArray(run.checks)) {
        m_recorder.record("checks",
                          {{"host", prepared.machine ? prepared.machine(run.stepFacts) : prepared.hostFacts},
                           {"title", prepared.title},
                           {"source", toJsonObject(prepared.source)},
                           {"checks", toJsonArray(checks)}});
    }
    if (const Check *stop = firstStop(checks))
        return Outcome::refusedBy(*stop);

    const Plan wanted = prepared.plan(run.stepFacts);
    const Plan plan = run.wasHandedOver ? withResultKept(run.plan, wanted) : wanted;
    if (std::optional<Outcome> refusal = claim(plan))
        return refusal;
    if (!run.isPlanned || plan.toJson() != run.plan.toJson())
        m_recorder.record("plan", plan.toJson());
    return std::nullopt;
}

std::optional<Outcome> Runner::claim(const Plan &plan)
{
    if (m_workspace == plan.workspace)
        return std::nullopt;
    release();

    if (const QString foreign = claimFolders(m_host, plan); !foreign.isEmpty())
        return Outcome::refusedBy(foreignFolderStop(foreign));
    std::unique_ptr<Lock> lock = m_host.tryLock(plan.workspace + "/lock");
    auto steps = std::make_unique<StepRunner>(m_recorder, m_host, plan.workspace);
    const QString owner = m_host.readText(plan.workspace + "/owner");
    const bool wasOurs = owner == m_recorder.state().id;
    // An interrupted run has lost the lock, but its step may still be working.
    if (!lock || (!wasOurs && steps->hasLiveJob())) {
        return Outcome{State::Stopped, "workspace-busy",
                       Tr::tr("The workspace %1 is in use by another run (%2).").arg(plan.workspace, owner),
                       Tr::tr("Wait for that run or cancel it, then resume this one.")};
    }
    m_host.writeFile(plan.workspace + "/owner", m_recorder.state().id.toUtf8(), false);
    m_lock = std::move(lock);
    m_steps = std::move(steps);
    m_workspace = plan.workspace;
    m_keepsEarlierSteps = wasOurs;
    return std::nullopt;
}

Outcome Runner::runSteps(const Prepared &prepared)
{
    const RunState &run = m_recorder.state();
    endWorkspaceProcesses(m_host, run.plan);
    for (qsizetype next = firstStep(run, m_keepsEarlierSteps);;) {
        const QList<PlannedStep> planned = stepsInOrder(run.plan);
        if (next >= planned.size())
            return {State::Succeeded};
        if (m_recorder.isCancelRequested())
            return {State::Cancelled};

        const StringMap factsBefore = run.stepFacts;
        Outcome outcome = m_steps->run(planned[next].stage, planned[next].step, next);
        if (!goesOn(outcome))
            return outcome;
        ++next;
        if (run.stepFacts != factsBefore) {
            if (const std::optional<Outcome> refusal = checkAndPlan(prepared))
                return *refusal;
            next = stepsDone(run);
        }
    }
}

void Runner::release()
{
    if (!m_lock)
        return;
    const Plan &plan = m_recorder.state().plan;
    // After a failed write, a step may still be working.
    if (m_steps->hasLiveJob())
        endWorkspaceProcesses(m_host, plan);
    for (const Step &step : plan.cleanup) {
        try {
            m_steps->runCleanup(step);
        } catch (const ConnectionError &) {
            throw;
        } catch (const Error &error) {
            logEvent(error.message()); // A full disk must not keep the processes alive.
        }
    }
    endWorkspaceProcesses(m_host, plan);
    m_steps.reset();
    m_lock.reset();
    m_workspace.clear();
}

} // namespace tfb
