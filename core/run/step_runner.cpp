#include "core/run/step_runner.h"

#include "core/diagnose/step_watcher.h"
#include "core/model/shell.h"
#include "core/model/tr.h"

#include <QElapsedTimer>
#include <QThread>

#include <csignal>
#include <cstring>

namespace tfb {
namespace {

using namespace std::chrono_literals;

// Bazel ends its actions within a second of an interrupt; pip may be in the middle of a file.
constexpr auto cancelPatience = 10s;
constexpr auto cleanupPatience = 30s;

// Short steps are noticed to end at once, and long ones cost few wake-ups.
void pause(const QElapsedTimer &running)
{
    QThread::msleep(std::clamp<qint64>(running.elapsed() / 100, 2, 50));
}

QString adviceFor(const QString &cause)
{
    const StringMap advice{
        {"disk-full", Tr::tr("Free some disk space, then resume.")},
        {"out-of-memory", Tr::tr("Close other programs and resume, or build again with fewer jobs.")},
        {"bazel-server-died", Tr::tr("Something ended Bazel's server, perhaps for lack of memory. Resume: "
                                     "finished work is kept.")},
        {"pip-no-distribution", Tr::tr("Check that pip can reach its index, and that this release exists for "
                                       "this Python.")}};
    return advice.value(cause, Tr::tr("Read the log from the first error, mend its cause, then resume."));
}

Outcome failure(const Step &step, std::optional<int> status, const std::optional<Finding> &error,
                qint64 lastLine)
{
    constexpr int signalBase = 128;
    QString message = Tr::tr("The step \"%1\" was killed from outside.").arg(step.title);
    if (status && *status > signalBase && *status < signalBase + NSIG) {
        message = Tr::tr("The step \"%1\" was ended by a signal: %2.")
                      .arg(step.title, strsignal(*status - signalBase));
    } else if (status) {
        message =
            Tr::tr("The step \"%1\" failed with exit status %2.").arg(step.title, QString::number(*status));
    }
    if (!error)
        return {State::Failed, {}, message, adviceFor({}), lastLine};
    return {State::Failed, error->cause, message + '\n' + error->message, adviceFor(error->cause),
            error->line};
}

} // namespace

StepRunner::StepRunner(Recorder &recorder, Host &host, QString workspace)
    : m_recorder(recorder)
    , m_host(host)
    , m_workspace(std::move(workspace))
    , m_job(host, m_workspace + "/job")
{}

bool StepRunner::isNeeded(const Step &step)
{
    if (!step.stamp.path.isEmpty() && m_host.readText(step.stamp.path) == step.stamp.content.trimmed())
        return false;
    return step.onlyIfExists.isEmpty() || m_host.run(R"([[ -e $1 ]])", {step.onlyIfExists}, 30s).succeeded;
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
                                     {"log_offset", m_recorder.logSize()},
                                     {"lines_before", m_recorder.logLines()}});
    if (!needed)
        return finish(step, {State::Skipped});

    for (const PlanFile &file : step.files)
        m_host.writeFile(file.path, file.content.toUtf8(), file.executable);
    m_job.start(step.command, m_workspace);
    StepWatcher watcher(step, m_recorder.logLines());
    return follow(step, watcher, 0);
}

Outcome StepRunner::attach(const Step &step)
{
    m_recorder.record("step-attach");
    const StepRecord record = m_recorder.state().steps.last();
    StepWatcher watcher(step, record.linesBefore);
    QFile log(m_recorder.folder().log());
    if (log.open(QIODevice::ReadOnly) && log.seek(record.logOffset)) {
        while (!log.atEnd())
            watcher.feed(log.read(1 << 16));
    }
    return follow(step, watcher, std::max<qint64>(0, m_recorder.logSize() - record.logOffset));
}

Outcome StepRunner::follow(const Step &step, StepWatcher &watcher, qint64 offset)
{
    QElapsedTimer running;
    running.start();
    std::optional<QDeadlineTimer> cancelled;
    for (;;) {
        // Asked first, so that an empty read after it means that all output has been copied.
        const bool ended = !m_job.isAlive();
        const QByteArray block = m_job.readLog(offset);
        offset += block.size();
        m_recorder.log(block);
        watcher.feed(block);
        publish(watcher);
        sample();
        if (!cancelled && m_recorder.isCancelRequested()) {
            m_recorder.record("activity", {{"text", Tr::tr("Cancelling")}});
            m_job.interrupt();
            cancelled.emplace(cancelPatience);
        }
        if ((ended && block.isEmpty()) || (cancelled && cancelled->hasExpired()))
            break;
        if (block.size() < Job::logBlockSize && !ended)
            pause(running);
    }
    if (m_recorder.finishLogLine())
        watcher.feed("\n");

    const std::optional<int> status = m_job.exitStatus();
    // Some programs answer an interrupt with exit status 0.
    if (cancelled)
        return finish(step, {State::Cancelled});
    const std::optional<Finding> stop = watcher.conclude(status.value_or(-1));
    publish(watcher);
    Outcome outcome{State::Succeeded};
    if (stop)
        outcome = {State::Stopped, stop->cause, stop->message, stop->advice, stop->line};
    else if (status != 0)
        outcome = failure(step, status, watcher.firstError(), m_recorder.logLines());
    return finish(step, outcome,
                  {{"exit_status", status ? QJsonValue(*status) : QJsonValue()},
                   {"evidence", toJsonArray(watcher.evidence())},
                   {"facts", toJsonObject(watcher.facts())}});
}

void StepRunner::publish(StepWatcher &watcher)
{
    for (const Finding &finding : watcher.takeFindings())
        m_recorder.record("finding", finding.toJson());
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

void StepRunner::sample()
{
    if (!m_nextSample.hasExpired())
        return;
    m_nextSample.setRemainingTime(5s);
    const ResourceUse use = sampleResources(m_host, m_workspace);
    QJsonObject fields{{"memory_used_gib", use.memoryUsedGib},
                       {"memory_total_gib", use.memoryTotalGib},
                       {"disk_free_gib", use.diskFreeGib}};
    if (m_lastUse.cpuTotal > 0 && use.cpuTotal > m_lastUse.cpuTotal)
        fields["cpu_percent"] =
            qRound(100 * (use.cpuBusy - m_lastUse.cpuBusy) / (use.cpuTotal - m_lastUse.cpuTotal));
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
    announce(step);
    m_job.start(step.command, m_workspace);
    QElapsedTimer running;
    running.start();
    for (const QDeadlineTimer limit(cleanupPatience); m_job.isAlive() && !limit.hasExpired();)
        pause(running);
    m_recorder.log(m_job.readLog(0));
}

} // namespace tfb
