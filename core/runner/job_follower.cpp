#include "core/runner/job_follower.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/host/child_process.h"
#include "core/runner/build_machine.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QThread>

namespace tfb {

using namespace std::chrono_literals;

JobFollower::JobFollower(Recorder &recorder, Host &host)
    : m_recorder(recorder)
    , m_host(host)
    , m_job(host, recorder.state().job.value_or(OpenJob()).folder)
    , m_steps(recorder.state().plan.steps())
    , m_place(recorder.state().job.value_or(OpenJob()).bookmark)
    , m_ending{recorder.state().job.value_or(OpenJob()).folder}
{}

// A build that takes all of a machine's memory or processes is just when questions fail, and it may be well.
// Giving up leaves the job working and the run interrupted.
template<typename Question>
auto JobFollower::askUntilAnswered(const Question &question)
{
    const QString activity = m_recorder.state().activity;
    const QDeadlineTimer patience(12h);
    for (;;) {
        try {
            const auto answer = question();
            showActivity(activity);
            return answer;
        } catch (const NoAnswer &problem) {
            if (m_recorder.isCancelRequested() || patience.hasExpired())
                throw;
            showActivity(Tr::tr("The step continues, but its progress cannot be watched just now. %1")
                             .arg(problem.message()));
        }
        sleepUnlessStopped(1s);
    }
}

void JobFollower::showActivity(const QString &text)
{
    if (text != m_recorder.state().activity)
        m_recorder.record("activity", {{"text", text}});
}

void JobFollower::waitUntilStarted()
{
    askUntilAnswered([&] {
        m_job.waitUntilStarted();
        return true;
    });
}

JobFollower::Ending JobFollower::follow()
{
    m_secrets = askUntilAnswered([&] { return secretsOn(m_host, machineOf(m_recorder.folder())); });
    m_clockOffset = askUntilAnswered([&] { return m_job.clockOffset(); });
    m_ruleBook = RuleBook::load();
    m_recorder.record("rules", {{"problems", QJsonArray::fromStringList(m_ruleBook->problems())}});

    bool isDead = false;
    QElapsedTimer sinceStart;
    sinceStart.start();
    QElapsedTimer sinceNews = sinceStart;
    for (QDeadlineTimer nextLookAtDriver(0); !m_ending.hasCleanedUp;) {
        passOnCancel();
        // Asked first, so that no news after it means that all has been read.
        if (!isDead && nextLookAtDriver.hasExpired()) {
            isDead = !askUntilAnswered([&] { return m_job.isAlive(); });
            nextLookAtDriver.setRemainingTime(3s);
        }
        const qint64 eventsBefore = m_place.events;
        const bool hasMore = readNews();
        if (m_place.events != eventsBefore)
            sinceNews.restart();
        // So that a run which waits in a queue for hours can still say when the host was last heard of.
        if (sinceNews.hasExpired(60'000)) {
            m_recorder.record("job-contact");
            sinceNews.restart();
        }
        if (hasMore)
            continue;
        if (isDead)
            break;
        // The start and the end are noticed at once, and the hours between them cost the host little.
        const qint64 pause = isNearEnd() ? sinceNews.elapsed() / 50 : sinceStart.elapsed() / 10;
        QThread::msleep(std::clamp<qint64>(pause, 5, m_host.pollInterval().count()));
    }
    if (m_judge)
        endStepOfDeadDriver();
    waitForDriverToGo();
    writeLog(m_secrets.mask(askUntilAnswered([&] { return m_job.cleanUpOutput(); })));
    m_recorder.record("job-end", {{"at", m_lastTime > 0 ? m_lastTime : QDateTime::currentMSecsSinceEpoch()}});
    return m_ending;
}

bool JobFollower::isNearEnd() const
{
    const bool isPastLastStep = !m_judge && m_recorder.state().steps.size() == m_steps.size();
    return m_isDecided || m_cancelPatience || isPastLastStep;
}

// Returns whether more may be waiting.
bool JobFollower::readNews()
{
    // Read first, so that it is all the open step's unless an event says otherwise.
    const QByteArray output =
        m_judge ? askUntilAnswered([&] { return m_job.readLog(m_place.hostLog, Job::blockSize); })
                : QByteArray();
    QByteArrayList lines = askUntilAnswered([&] { return m_job.readEvents(m_place.events); }).split('\n');
    lines.removeLast(); // It is not whole yet.
    for (const QByteArray &line : std::as_const(lines)) {
        m_place.events += line.size() + 1;
        if (const std::optional<JobEvent> event = JobEvent::fromLine(line))
            handle(*event);
    }
    if (lines.isEmpty())
        take(output, false);
    if (m_judge)
        m_judge->publishNews();
    return !lines.isEmpty() || output.size() == Job::blockSize;
}

void JobFollower::handle(const JobEvent &event)
{
    m_lastTime = event.time + m_clockOffset;
    m_ending.hasCleanedUp = event.kind == JobEvent::Kind::Over;
    if (m_isDecided || event.step >= m_steps.size())
        return;
    if (event.kind == JobEvent::Kind::Use) {
        addSample(parseResources(event.sample), m_lastTime);
    } else if (event.kind == JobEvent::Kind::Start) {
        // A step starts twice if it has first waited in Slurm's queue.
        m_judge.reset();
        const qint64 headingLine = m_place.logLines + 1;
        copyLogUpTo(event.logSize);
        beginStep(event.step, m_lastTime, headingLine);
    } else if (event.kind == JobEvent::Kind::End) {
        if (!m_judge)
            beginStep(event.step, m_lastTime, m_place.logLines + 1);
        copyLogUpTo(event.logSize);
        endStep(event);
    }
}

void JobFollower::beginStep(qsizetype index, qint64 time, qint64 headingLine)
{
    const Step &step = m_steps[index];
    m_recorder.record("step-start", {{"at", time},
                                     {"index", index},
                                     {"stage", m_recorder.state().plan.stageOfStep(index)},
                                     {"id", step.id},
                                     {"title", step.title},
                                     {"fingerprint", step.fingerprint()},
                                     {"version_limits", QJsonArray::fromStringList(step.versionLimits)},
                                     {"log_offset", m_place.log},
                                     {"heading_line", headingLine},
                                     {"lines_before", m_place.logLines}});
    m_judge.emplace(m_recorder, step, m_secrets, m_ruleBook, m_place.logLines, m_lastUse);
}

// The driver's own verdict on the evidence only decides whether it goes on alone.
void JobFollower::endStep(const JobEvent &event)
{
    using Verdict = JobEvent::Verdict;
    StepJudge::Judgement judgement{{State::Skipped}};
    if (event.verdict == Verdict::Cancelled) {
        judgement.outcome = {m_recorder.isCancelRequested() ? State::Cancelled : State::Interrupted};
    } else if (event.verdict != Verdict::Skipped && m_judge) {
        judgement = m_judge->conclude(event.exitStatus, m_place.logLines);
        if (m_recorder.isCancelRequested() && judgement.outcome.state != State::Succeeded)
            judgement.outcome = {State::Cancelled};
        else if (!event.exitStatus && judgement.outcome.cause.isEmpty())
            judgement.outcome.state = State::Interrupted;
    }
    m_judge.reset();
    writeLog(judgement.notes);

    const State state = judgement.outcome.state;
    m_isDecided = state != State::Succeeded && state != State::Skipped;
    judgement.fields["state"] = stateId(state);
    judgement.fields["at"] = m_lastTime;
    // A follower that takes over must come to a failure again.
    if (!m_isDecided)
        judgement.fields["bookmark"] = m_place.toJson();
    m_recorder.record("step-end", judgement.fields);
    if (!m_isDecided)
        return;
    m_ending.outcome = judgement.outcome;
    m_ending.diagnosis = judgement.diagnosis;
    if (event.verdict == Verdict::Done)
        m_job.cancel();
}

void JobFollower::endStepOfDeadDriver()
{
    const auto restOfLog = [&] { return m_job.readLog(m_place.hostLog, Job::blockSize); };
    while (take(askUntilAnswered(restOfLog), true) > 0) {
    }
    if (m_isLineOpen) {
        writeLog("\n");
        if (m_judge)
            m_judge->feed("\n");
    }
    // On a full disk, the driver could keep no sample.
    failureOf([&] {
        ResourceUse now = sampleResources(m_host, m_recorder.state().plan.workspace);
        now.memoryKills = m_lastUse.value_or(now).memoryKills;
        if (m_judge)
            m_judge->addSample(now);
    });
    endStep({.kind = JobEvent::Kind::End});
}

void JobFollower::addSample(const ResourceUse &use, qint64 time)
{
    if (m_judge)
        m_judge->addSample(use);
    // The journal needs no more than the usual rate.
    constexpr qint64 leastInterval = 4000;
    if (time - m_lastSampleTime < leastInterval)
        return;
    m_lastSampleTime = time;
    QJsonObject fields{{"at", time},
                       {"event", m_place.events},
                       {"memory_used_gib", use.memoryUsedGib},
                       {"memory_total_gib", use.memoryTotalGib}};
    if (use.diskFreeGib)
        fields["disk_free_gib"] = std::round(*use.diskFreeGib * 10) / 10;
    if (m_lastUse && use.cpuTotal > m_lastUse->cpuTotal)
        fields["cpu_percent"] =
            qRound(100 * (use.cpuBusy - m_lastUse->cpuBusy) / (use.cpuTotal - m_lastUse->cpuTotal));
    m_lastUse = use;
    if (m_place.events > m_recorder.state().job.value_or(OpenJob()).lastSampleEvent)
        m_recorder.record("resources", fields);
}

void JobFollower::copyLogUpTo(qint64 size)
{
    // Another login node may see the log's end a minute after the event.
    for (QDeadlineTimer patience(150s); m_place.hostLog < size && !patience.hasExpired();) {
        const qint64 wanted = size - m_place.hostLog;
        const QByteArray block = askUntilAnswered([&] { return m_job.readLog(m_place.hostLog, wanted); });
        if (take(block, block.size() == wanted) > 0)
            patience.setRemainingTime(150s);
        else
            sleepUnlessStopped(500ms);
    }
}

// Returns how many bytes it has taken.
qsizetype JobFollower::take(QByteArray block, bool isWhole)
{
    // What may be the start of a secret is read again, with its rest.
    if (!isWhole || block.size() == Job::blockSize)
        block.chop(m_secrets.unfinishedAtEnd(block));
    writeLog(m_secrets.mask(block));
    m_place.hostLog += block.size();
    if (m_judge)
        m_judge->feed(block);
    return block.size();
}

void JobFollower::writeLog(const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return;
    m_recorder.logAt(m_place.log, bytes);
    m_place.log += bytes.size();
    m_place.logLines += bytes.count('\n');
    m_isLineOpen = !bytes.endsWith('\n');
}

void JobFollower::passOnCancel()
{
    if (!m_cancelPatience && m_recorder.isCancelRequested()) {
        showActivity(Tr::tr("Cancelling"));
        m_job.cancel();
        // The driver needs a third of that, unless the part of it that takes a cancel has been killed.
        m_cancelPatience.emplace(40s);
    }
    if (m_cancelPatience && m_cancelPatience->hasExpired() && m_judge) {
        endWorkspaceProcesses(m_host, m_recorder.state().plan);
        m_cancelPatience.emplace(40s);
    }
}

// It lives a moment past its last event, and would bar the next run from the workspace.
void JobFollower::waitForDriverToGo()
{
    const QDeadlineTimer patience(5s);
    while (askUntilAnswered([&] { return m_job.isAlive(); }) && !patience.hasExpired())
        QThread::msleep(5);
}

} // namespace tfb
