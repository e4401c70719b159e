#include "core/host/job.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/model/shell.h"

#include <QDeadlineTimer>
#include <QThread>

namespace tfb {

using namespace std::chrono_literals;

Job::Job(Host &host, QString folder)
    : m_host(host)
    , m_folder(std::move(folder))
{}

void Job::clear()
{
    // On NFS, the folder itself stays while a file of it is open.
    const QString script = R"sh(
rm -rf -- "$1"
[[ ! -e $1/started && ! -e $1/exit ]])sh";
    if (!m_host.run(script, {m_folder}, 60s).succeeded)
        throw Error(Tr::tr("Cannot write in %1. Check its permissions.").arg(m_folder));
}

void Job::start(const Command &command, const QString &workspace)
{
    // The trap lets this shell survive an interrupt and record how the command took it.
    // Over a failing link, it may be started twice.
    const QString script =
        QString(R"(trap : INT
cd %1 || exit
(set -C; : >started) || exit
exec >>log 2>&1
echo $$ >pid
%2
%6
(mkdir -p %3 && cd %3 && export TFBUILD_WORKSPACE=%4 && %5)
echo $? >exit
)")
            .arg(shellQuote(m_folder), keepOnlyNeededVariables(command), shellQuote(command.cwd),
                 shellQuote(workspace), shellCommand(command, {}, "exec"),
                 adaptUsersSettings(command, shellQuote(workspace), shellQuote(folderOf(workspace))));
    m_host.writeFile(m_folder + "/job.sh", script.toUtf8(), false);
    m_host.startDetached(m_folder + "/job.sh");
}

void Job::waitUntilStarted() const
{
    const QDeadlineTimer limit(60s);
    while (m_host.readText(m_folder + "/pid").isEmpty()) {
        if (limit.hasExpired())
            throw Error(
                Tr::tr("A step did not start. Check that %1 has free space, then resume.").arg(m_folder));
        QThread::msleep(1);
    }
}

QByteArray Job::readLog(qint64 offset) const
{
    return m_host.readFile(m_folder + "/log", offset, logBlockSize).value_or(QByteArray());
}

std::optional<int> Job::exitStatus() const
{
    bool isWritten = false;
    const int status = m_host.readText(m_folder + "/exit").toInt(&isWritten);
    return isWritten ? std::optional(status) : std::nullopt;
}

bool Job::isAlive() const
{
    const QString pid = m_host.readText(m_folder + "/pid");
    if (pid.isEmpty())
        return false;
    try {
        // The command line tells our process from a later one with the same id.
        return m_host.readText("/proc/" + pid + "/cmdline").contains(m_folder + "/job.sh");
    } catch (const NoAnswer &) {
        // Where /proc hides other users' processes, one of those may have the id by now.
        if (m_host.ask(R"([[ -d /proc/$1 && ! -O /proc/$1 ]])", {pid}))
            return false;
        throw;
    }
}

void Job::interrupt() const
{
    if (isAlive())
        m_host.run(R"(kill -INT -- "-$1")", {m_host.readText(m_folder + "/pid")}, 30s);
}

void endWorkspaceProcesses(Host &host, const Plan &plan)
{
    host.run(resourceText("host/end_processes.sh"), {plan.workspace, plan.bazelOutputBase}, 120s);
}

} // namespace tfb
