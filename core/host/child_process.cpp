#include "core/host/child_process.h"

#include "core/base/stopping.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSet>

#include <csignal>
#include <thread>

#include <sys/prctl.h>

namespace tfb {
namespace {

// Zero if the process has gone.
pid_t parentProcessOf(const QString &pid)
{
    QFile file("/proc/" + pid + "/stat");
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    // The line is "PID (NAME) STATE PARENT ...", and the name may hold anything.
    const QByteArray line = file.readAll();
    const QByteArrayList afterName = line.mid(line.lastIndexOf(") ") + 2).split(' ');
    return afterName.value(1).toInt();
}

// Each is frozen as it is found, so that none can start another behind the search.
QSet<pid_t> freezeFamily(pid_t ancestor)
{
    QSet<pid_t> family{ancestor};
    kill(ancestor, SIGSTOP);
    for (qsizetype known = 0; known < family.size();) {
        known = family.size();
        for (const QString &name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
            const pid_t pid = name.toInt();
            if (!family.contains(pid) && family.contains(parentProcessOf(name))) {
                kill(pid, SIGSTOP);
                family.insert(pid);
            }
        }
    }
    return family;
}

} // namespace

void killAlone(std::unique_ptr<QProcess> process)
{
    constexpr int patienceMs = 500;
    process->kill();
    // Its destructor would wait for half a minute.
    if (process->state() != QProcess::NotRunning && !process->waitForFinished(patienceMs))
        process.release()->deleteLater();
}

// A process group would not do: timeout(1) leaves its parent's, and a program in a group of its own could
// neither get Ctrl+C nor ask for a password in the terminal.
void killWithDescendants(std::unique_ptr<QProcess> process)
{
    if (const auto pid = static_cast<pid_t>(process->processId()); pid > 0) {
        for (const pid_t member : freezeFamily(pid))
            kill(member, SIGKILL);
    }
    killAlone(std::move(process));
}

ProgramResult runProgram(const QStringList &argv, const QProcessEnvironment &environment,
                         std::chrono::seconds timeout)
{
    using Ending = ProgramResult::Ending;
    throwIfStopRequested();
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setStandardInputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    // It adopts the orphans among its descendants, which thus stay descendants.
    process->setChildProcessModifier([] { prctl(PR_SET_CHILD_SUBREAPER, 1); });
    process->start(argv.first(), argv.mid(1));
    if (!process->waitForStarted())
        return {.ending = Ending::NotStarted, .startProblem = process->errorString()};

    const QDeadlineTimer limit(timeout);
    while (process->state() != QProcess::NotRunning) {
        if (isStopRequested() || limit.hasExpired()) {
            const QByteArray output = process->readAllStandardOutput();
            killWithDescendants(std::move(process));
            throwIfStopRequested();
            return {.ending = Ending::TimedOut, .output = output};
        }
        process->waitForFinished(stopCheckInterval.count());
    }
    if (process->exitStatus() != QProcess::NormalExit)
        return {.ending = Ending::Killed, .output = process->readAllStandardOutput()};
    return {.exitStatus = process->exitCode(), .output = process->readAllStandardOutput()};
}

void sleepUnlessStopped(std::chrono::milliseconds duration)
{
    for (auto left = duration; left.count() > 0; left -= stopCheckInterval) {
        throwIfStopRequested();
        std::this_thread::sleep_for(std::min(left, stopCheckInterval));
    }
    throwIfStopRequested();
}

} // namespace tfb
