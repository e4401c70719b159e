#include "core/runner/runner.h"

#include "core/base/application.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/recipe/placement/folders.h"
#include "core/runner/artifacts.h"
#include "core/runner/build_machine.h"
#include "core/runner/driver_script.h"
#include "core/runner/step_progress.h"

#include <QDateTime>
#include <QFileInfo>
#include <QThread>

namespace tfb {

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
        if (!m_lock && !m_jobFolders.isEmpty())
            plan = withKeptFiles(plan, m_jobFolders.first());
        // A benchmark that fails must not hold back hours of proven work.
        if (outcome.state != State::Succeeded)
            plan.artifacts.remove("benchmark");
        if (outcome.state == State::Succeeded
            || ((m_lock || !m_jobFolders.isEmpty()) && m_recorder.state().isProven()))
            artifacts = collectArtifacts(m_host, plan, m_recorder.folder());
        benchmark = benchmarkAmong(artifacts);
        if (!artifacts.isEmpty() && packages.isEmpty() && !plan.packageList.isEmpty())
            packages = readPackageList(m_host, plan);
        for (const QString &folder : std::as_const(m_jobFolders))
            Job(m_host, folder).markAsRead();
    } catch (const ConnectionError &error) {
        if (m_recorder.state().hasBegun()) {
            detach(error);
            return;
        }
        outcome = {m_recorder.isCancelRequested() ? State::Cancelled : State::Stopped, "host",
                   error.message()};
    } catch (const Error &error) {
        outcome = {State::Failed, {}, error.message()};
        try {
            abandonJob();
        } catch (const ConnectionError &lost) {
            detach(lost);
            return;
        }
    }
    m_lock.reset();

    if (outcome.state == State::Cancelled) {
        outcome.message = Tr::tr("You cancelled this run.");
        outcome.fix = Tr::tr("You can resume the run at any time. Finished work is kept.");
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

// With no last record the run is interrupted, and a resume catches up with the job that goes on there.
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
    if (!reason.isEmpty() && !run.hasBegun())
        return false;
    if (reason.isEmpty() != m_giveUp.isForever()) {
        m_recorder.record("connection", {{"lost", !reason.isEmpty()}});
        m_giveUp = reason.isEmpty() ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(patience);
    }
    return !m_giveUp.hasExpired() && !m_recorder.isCancelRequested();
}

Outcome Runner::work()
{
    if (const std::optional<Outcome> outcome = catchUp())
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
    return m_prepare(m_recorder.state(), m_host, [this](const QString &text) { return showActivity(text); });
}

// As ReportActivity.
bool Runner::showActivity(const QString &text)
{
    if (text != m_recorder.state().activity)
        m_recorder.record("activity", {{"text", text}});
    return !m_recorder.isCancelRequested();
}

Outcome Runner::withCure(Outcome outcome, const Prepared &prepared) const
{
    if (prepared.cure && !outcome.explanation.isEmpty())
        outcome.cure = prepared.cure(m_recorder.state().stepFacts, m_diagnosis.cures, m_diagnosis.values);
    return outcome;
}

// An interrupted attempt may have left a job, which has gone on alone. Returns how the run ends, if that has
// settled it.
std::optional<Outcome> Runner::catchUp()
{
    const RunState &run = m_recorder.state();
    if (!run.mayBeWorking())
        return std::nullopt;
    // If the workspace is another run's by now, the job is over, and its records are still there.
    if (m_host.readText(run.plan.workspace + "/owner") == run.id)
        claim(run.plan);
    if (!run.job) {
        // The first release left a single step working.
        if (m_lock)
            closeJob(runJob(run.plan.steps().size()));
        return std::nullopt;
    }

    const bool wasWorking = Job(m_host, run.job->folder).isAlive();
    m_recorder.record("job-attach");
    const JobFollower::Ending ending = JobFollower(m_recorder, m_host).follow();
    const Outcome outcome = closeJob(ending);
    if (hasDoneEveryStep(run))
        return Outcome{State::Succeeded};
    // A job that died before the user asked to resume, as in a restart, is not the answer to that request.
    if (outcome.state == State::Succeeded || (!wasWorking && ending.outcome.state == State::Interrupted))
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
    m_lock.reset();
    m_workspace.clear();

    if (const QString foreign = claimFolders(m_host, plan); !foreign.isEmpty())
        return Outcome::refusedBy(foreignFolderStop(foreign));
    std::unique_ptr<Lock> lock = m_host.tryLock(plan.workspace + "/lock");
    const QString owner = m_host.readText(plan.workspace + "/owner");
    const bool wasOurs = owner == m_recorder.state().id;
    // An interrupted run has lost the lock, but its job may still be working.
    if (!lock || (!wasOurs && hasLiveJob(m_host, plan.workspace))) {
        return Outcome{State::Stopped, "workspace-busy",
                       Tr::tr("The workspace %1 is in use by another run (%2).").arg(plan.workspace, owner),
                       Tr::tr("Wait for that run to finish, or cancel it. Then resume this run.")};
    }
    m_host.writeFile(plan.workspace + "/owner", m_recorder.state().id.toUtf8(), false);
    m_lock = std::move(lock);
    m_workspace = plan.workspace;
    m_keepsEarlierSteps = wasOurs;
    return std::nullopt;
}

// One job does it all, unless a step's facts call for a new plan.
Outcome Runner::runSteps(const Prepared &prepared)
{
    const RunState &run = m_recorder.state();
    for (qsizetype first = firstStepToDo(run, m_keepsEarlierSteps);;) {
        const QList<Step> steps = run.plan.steps();
        if (first >= steps.size())
            return {State::Succeeded};
        if (!sendFiles(steps.mid(first)))
            return {State::Cancelled};
        if (Outcome outcome = closeJob(runJob(first)); outcome.state != State::Succeeded)
            return outcome;
        if (hasDoneEveryStep(run))
            return {State::Succeeded};
        if (m_recorder.isCancelRequested())
            return {State::Cancelled};

        const bool hasPaused = awaitsNewPlan(run);
        const QJsonObject planBefore = run.plan.toJson();
        m_keepsEarlierSteps = true;
        if (const std::optional<Outcome> refusal = checkAndPlan(prepared))
            return *refusal;
        const qsizetype firstBefore =
            std::exchange(first, hasPaused ? stepsDone(run) : firstStepToDo(run, m_keepsEarlierSteps));
        if (first <= firstBefore && run.plan.toJson() == planBefore)
            throw Error(Tr::tr("A step did not start. Check that %1 has free space, then resume.")
                            .arg(run.plan.workspace));
    }
}

// Returns false if the user cancelled.
bool Runner::sendFiles(const QList<Step> &steps)
{
    for (const Step &step : steps) {
        for (const Upload &upload : step.uploads) {
            sendUpload(m_host, upload, [&](qint64 done, qint64 total) {
                const qint64 percent = 100 * done / std::max<qint64>(total, 1);
                return showActivity(Tr::tr("Sending %1: %2%").arg(upload.from, QString::number(percent)));
            });
        }
    }
    return !m_recorder.isCancelRequested();
}

// With no step left to do, a job only cleans up.
JobFollower::Ending Runner::runJob(qsizetype firstStep)
{
    const RunState &run = m_recorder.state();
    const QString folder =
        QString("%1/job/%2-%3").arg(run.plan.workspace, run.id).arg(QDateTime::currentMSecsSinceEpoch());
    m_recorder.finishLogLine();
    const OpenJob::Bookmark start{.log = m_recorder.logSize(), .logLines = m_recorder.logLines()};
    m_recorder.record("job-start", {{"folder", folder}, {"first", firstStep}, {"bookmark", start.toJson()}});
    Job(m_host, folder)
        .start(supervisedScript(run.plan, {.firstStep = firstStep,
                                           .records = folder,
                                           .redoneStep = run.redoStep,
                                           .followsOutput = start.log > 0}));
    JobFollower follower(m_recorder, m_host);
    follower.waitUntilStarted();
    return follower.follow();
}

Outcome Runner::closeJob(const JobFollower::Ending &ending)
{
    m_jobFolders << ending.folder;
    m_diagnosis = ending.diagnosis;
    const Plan &plan = m_recorder.state().plan;
    if (!ending.hasCleanedUp && m_lock) {
        // A full disk must not keep the processes alive.
        endWorkspaceProcesses(m_host, plan);
        m_jobFolders << runJob(plan.steps().size()).folder;
    }
    if (ending.outcome.state != State::Interrupted)
        return ending.outcome;
    return {
        State::Failed, "interrupted",
        Tr::tr("The step \"%1\" was killed from outside the app.").arg(m_recorder.state().steps.last().title),
        Tr::tr("Resume the run: finished work is kept.")};
}

// The run cannot go on here, as when its own disk is full, so nothing may be left working.
void Runner::abandonJob()
{
    const RunState &run = m_recorder.state();
    if (!run.job || !m_lock)
        return;
    const Job job(m_host, run.job->folder);
    job.cancel();
    for (const QDeadlineTimer patience(std::chrono::minutes(5)); job.isAlive() && !patience.hasExpired();)
        QThread::msleep(200);
    endWorkspaceProcesses(m_host, run.plan);
}

} // namespace tfb
