#include "core/runner/step_runner.h"

#include "core/base/application.h"
#include "core/base/tr.h"
#include "core/diagnose/step_watcher.h"
#include "core/host/child_process.h"
#include "core/model/shell.h"
#include "core/runner/build_machine.h"

#include <QElapsedTimer>
#include <QThread>

namespace tfb {
namespace {

using namespace std::chrono_literals;

// Bazel ends its actions within a second of an interrupt; pip may be in the middle of a file.
constexpr auto cancelPatience = 10s;
constexpr auto answerPatience = 12h;
constexpr auto cleanupPatience = 120s;

// Short steps are noticed to end at once, and long ones cost few wake-ups.
void waitBeforeNextLook(const QElapsedTimer &running, const Host &host)
{
    QThread::msleep(std::clamp<qint64>(running.elapsed() / 100, 2, host.pollInterval().count()));
}

QString failureText(const Step &step, std::optional<int> status)
{
    if (!status)
        return Tr::tr("The step \"%1\" was killed from outside.").arg(step.title);
    if (const QString signal = signalNameOf(*status); !signal.isEmpty())
        return Tr::tr("The step \"%1\" was ended by a signal: %2.").arg(step.title, signal);
    return Tr::tr("The step \"%1\" failed with exit status %2.").arg(step.title, QString::number(*status));
}

Outcome failedOutcome(const Step &step, std::optional<int> status, const Diagnosis &diagnosis,
                      qint64 lastOutputLine)
{
    Outcome outcome{.state = State::Failed,
                    .message = failureText(step, status),
                    .fix = diagnosis.fix(),
                    .line = lastOutputLine};
    if (!diagnosis.root || (diagnosis.root->line > lastOutputLine && diagnosis.root->cause.isEmpty())) {
        outcome.fix =
            Tr::tr("No line of its output says why. Read the end of the log, mend the cause, then resume.");
        return outcome;
    }
    outcome.cause = diagnosis.root->cause;
    outcome.message += '\n' + diagnosis.root->message;
    outcome.line = diagnosis.root->line;
    outcome.title = diagnosis.title();
    outcome.explanation = diagnosis.explanation();
    return outcome;
}

// A STOP says what is missing. The output may also say why.
Outcome stoppedOutcome(const Finding &stop, const Diagnosis &diagnosis)
{
    Outcome outcome{.state = State::Stopped,
                    .cause = stop.cause,
                    .message = stop.message,
                    .fix = stop.advice,
                    .line = stop.line};
    if (diagnosis.verdict == Diagnosis::Verdict::Explained) {
        outcome.title = diagnosis.title();
        outcome.explanation = diagnosis.explanation();
        outcome.fix = QString(stop.advice + ' ' + diagnosis.fix()).trimmed();
    }
    return outcome;
}

} // namespace

StepRunner::StepRunner(Recorder &recorder, Host &host, QString workspace)
    : m_recorder(recorder)
    , m_host(host)
    , m_workspace(std::move(workspace))
    , m_job(host, m_workspace + "/job")
    , m_secrets(secretsOn(host, machineOf(recorder.folder())))
{}

// A build that takes all of a machine's memory or processes is just when questions fail, and it may be well.
// Giving up leaves the job working and the run interrupted.
template<typename Question>
auto StepRunner::askUntilAnswered(const Question &question)
{
    const QString activity = m_recorder.state().activity;
    const QDeadlineTimer patience(answerPatience);
    for (;;) {
        try {
            const auto answer = question();
            showActivity(activity);
            return answer;
        } catch (const NoAnswer &problem) {
            if (m_recorder.isCancelRequested() || patience.hasExpired())
                throw;
            showActivity(
                Tr::tr("The step goes on, but cannot be watched just now. %1").arg(problem.message()));
        }
        sleepUnlessStopped(1s);
    }
}

void StepRunner::showActivity(const QString &text)
{
    if (text != m_recorder.state().activity)
        m_recorder.record("activity", {{"text", text}});
}

void StepRunner::startJob(const Step &step)
{
    for (const PlanFile &file : step.files)
        m_host.writeFile(file.path, file.content.toUtf8(), file.executable);
    m_job.start(step.command, m_workspace);
    askUntilAnswered([&] {
        m_job.waitUntilStarted();
        return true;
    });
}

bool StepRunner::isNeeded(const Step &step)
{
    if (step.id != m_recorder.state().redoStep && !step.stamp.path.isEmpty()
        && m_host.readText(step.stamp.path) == step.stamp.content.trimmed())
        return false;
    return step.onlyIfExists.isEmpty() || m_host.ask("[[ -e $1 ]]", {step.onlyIfExists});
}

void StepRunner::announce(const Step &step)
{
    m_recorder.finishLogLine();
    m_recorder.log(QString("%1==> %2\n$ %3\n")
                       .arg(m_recorder.logSize() > 0 ? "\n" : "", step.title, shellWords(step.command.argv))
                       .toUtf8());
}

Outcome StepRunner::run(const QString &stage, const Step &step, qsizetype index)
{
    const bool needed = isNeeded(step);
    const qint64 headingLine = m_recorder.logLines() + 1;
    if (needed) {
        // Before the record, so that a later runner cannot take the last job's status for this one's.
        m_job.clear();
        announce(step);
    }
    m_recorder.record("step-start", {{"index", index},
                                     {"stage", stage},
                                     {"id", step.id},
                                     {"title", step.title},
                                     {"fingerprint", step.fingerprint()},
                                     {"version_limits", QJsonArray::fromStringList(step.versionLimits)},
                                     {"log_offset", m_recorder.logSize()},
                                     {"heading_line", headingLine},
                                     {"lines_before", m_recorder.logLines()}});
    if (!needed)
        return finish(step, {State::Skipped});
    if (!send(step))
        return finish(step, {State::Cancelled});

    startJob(step);
    return follow(step, m_recorder.logLines(), 0);
}

bool StepRunner::send(const Step &step)
{
    for (const Upload &upload : step.uploads) {
        sendUpload(m_host, upload, [&](qint64 done, qint64 total) {
            const qint64 percent = 100 * done / std::max<qint64>(total, 1);
            showActivity(Tr::tr("Sending %1: %2%").arg(upload.from, QString::number(percent)));
            return !m_recorder.isCancelRequested();
        });
    }
    return step.uploads.isEmpty() || !m_recorder.isCancelRequested();
}

Outcome StepRunner::attach(const Step &step)
{
    m_recorder.record("step-attach");
    const StepRecord record = m_recorder.state().steps.last();
    return follow(step, record.linesBefore, std::max<qint64>(0, m_recorder.logSize() - record.logOffset));
}

std::shared_ptr<const RuleBook> StepRunner::ruleBook()
{
    if (!m_ruleBook) {
        m_ruleBook = RuleBook::load();
        m_recorder.record("rules", {{"problems", QJsonArray::fromStringList(m_ruleBook->problems())}});
    }
    return m_ruleBook;
}

Outcome StepRunner::follow(const Step &step, qint64 linesBefore, qint64 alreadyLogged)
{
    StepWatcher watcher(step, linesBefore);
    StepDiagnosis diagnosis(m_recorder, step, ruleBook(), linesBefore);
    const auto read = [&](const QByteArray &block) {
        // A password may be an ordinary word, and masking it must not hide evidence.
        watcher.feed(block);
        diagnosis.feed(m_secrets.mask(block));
    };
    QFile log(m_recorder.folder().log());
    if (alreadyLogged > 0 && log.open(QIODevice::ReadOnly) && log.seek(log.size() - alreadyLogged)) {
        while (!log.atEnd())
            read(log.read(Job::logBlockSize));
    }

    QElapsedTimer running;
    running.start();
    ResourcePeaks peaks(m_lastUse);
    std::optional<QDeadlineTimer> cancelled;
    for (qint64 offset = alreadyLogged;;) {
        // Asked first, so that an empty read after it means that all output has been copied.
        const bool ended = !askUntilAnswered([&] { return m_job.isAlive(); });
        QByteArray block = askUntilAnswered([&] { return m_job.readLog(offset); });
        const bool isFull = block.size() == Job::logBlockSize;
        // What may be the start of a secret is read again, with its rest.
        if (!ended || isFull)
            block.chop(m_secrets.unfinishedAtEnd(block));
        offset += block.size();
        m_recorder.log(m_secrets.mask(block));
        read(block);
        publish(watcher);
        diagnosis.publishNews();
        if (m_nextSample.hasExpired())
            sample(peaks);
        if (!cancelled && m_recorder.isCancelRequested()) {
            m_recorder.record("activity", {{"text", Tr::tr("Cancelling")}});
            m_job.interrupt();
            cancelled.emplace(cancelPatience);
        }
        if ((ended && block.isEmpty()) || (cancelled && cancelled->hasExpired()))
            break;
        if (!isFull && !ended)
            waitBeforeNextLook(running, m_host);
    }
    if (m_recorder.finishLogLine())
        read("\n");

    const std::optional<int> status = askUntilAnswered([&] { return m_job.exitStatus(); });
    // Some programs answer an interrupt with exit status 0.
    if (cancelled)
        return finish(step, {State::Cancelled});
    std::optional<Finding> stop = watcher.conclude(status.value_or(-1));
    if (stop)
        stop->message = m_secrets.removeFrom(stop->message);
    publish(watcher);
    const qint64 lastOutputLine = m_recorder.logLines();
    if (!stop && status != 0) {
        m_nextSampleRecord.setRemainingTime(0);
        sample(peaks);
        m_recorder.log(peaks.notes(status));
        diagnosis.feed(peaks.notes(status));
    }
    m_diagnosis = diagnosis.conclude(!stop && status == 0);
    Outcome outcome{State::Succeeded};
    if (stop)
        outcome = stoppedOutcome(*stop, m_diagnosis);
    else if (status != 0)
        outcome = failedOutcome(step, status, m_diagnosis, lastOutputLine);
    return finish(step, outcome,
                  {{"exit_status", status ? QJsonValue(*status) : QJsonValue()},
                   {"evidence", maskedEvidence(watcher)},
                   {"facts", toJsonObject(watcher.facts())}});
}

QJsonArray StepRunner::maskedEvidence(const StepWatcher &watcher) const
{
    Checks evidence = watcher.evidence();
    for (Check &piece : evidence)
        piece.message = m_secrets.removeFrom(piece.message);
    return toJsonArray(evidence);
}

void StepRunner::publish(StepWatcher &watcher)
{
    for (Finding &finding : watcher.takeStops()) {
        finding.message = m_secrets.removeFrom(finding.message);
        for (LogLine &line : finding.lines)
            line.text = m_secrets.removeFrom(line.text);
        m_recorder.record("finding", finding.toJson());
    }
    if (const QString milestone = watcher.takeMilestone(); !milestone.isEmpty())
        m_recorder.record("activity", {{"text", milestone}});
    if (!m_nextProgress.hasExpired())
        return;
    if (const std::optional<Progress> progress = watcher.takeProgress()) {
        m_recorder.record("progress", {{"done", progress->done},
                                       {"total", progress->total},
                                       {"action", progress->action},
                                       {"action_seconds", progress->actionSeconds}});
        m_nextProgress.setRemainingTime(1s);
    }
}

void StepRunner::sample(ResourcePeaks &peaks)
{
    ResourceUse use;
    try {
        use = sampleResources(m_host, m_workspace);
    } catch (const NoAnswer &problem) {
        logEvent("A sample of memory and disk is left out. " + problem.message());
        m_nextSample.setRemainingTime(5s);
        return;
    }
    peaks.add(use);
    m_nextSample.setRemainingTime(ResourcePeaks::isNearShortage(use) ? 500ms : 5s);
    // The journal needs no more than the usual rate.
    if (!m_nextSampleRecord.hasExpired())
        return;
    m_nextSampleRecord.setRemainingTime(4s);
    QJsonObject fields{{"memory_used_gib", use.memoryUsedGib}, {"memory_total_gib", use.memoryTotalGib}};
    if (use.diskFreeGib)
        fields["disk_free_gib"] = std::round(*use.diskFreeGib * 10) / 10;
    if (m_lastUse && use.cpuTotal > m_lastUse->cpuTotal)
        fields["cpu_percent"] =
            qRound(100 * (use.cpuBusy - m_lastUse->cpuBusy) / (use.cpuTotal - m_lastUse->cpuTotal));
    m_lastUse = use;
    m_recorder.record("resources", fields);
}

Outcome StepRunner::finish(const Step &step, const Outcome &outcome, QJsonObject fields)
{
    if (step.writesStamp && (outcome.state == State::Succeeded || outcome.state == State::Skipped))
        m_host.writeFile(step.stamp.path, step.stamp.content.toUtf8(), false);
    fields["state"] = stateId(outcome.state);
    m_recorder.record("step-end", fields);
    return outcome;
}

void StepRunner::runCleanup(const Step &step)
{
    if (!isNeeded(step))
        return;
    m_job.clear();
    startJob(step);
    QElapsedTimer running;
    running.start();
    const QDeadlineTimer limit(cleanupPatience);
    while (askUntilAnswered([&] { return m_job.isAlive(); }) && !limit.hasExpired())
        waitBeforeNextLook(running, m_host);
    // Only now, so that a full disk does not keep the step from running.
    announce(step);
    m_recorder.log(m_secrets.mask(m_job.readLog(0)));
}

} // namespace tfb
