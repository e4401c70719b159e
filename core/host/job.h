#pragma once

#include "core/host/host.h"
#include "core/model/plan.h"

namespace tfb {

// One command, running detached on a host. Its log and exit status are files in its folder, so any
// process that knows the folder can follow it, also after the one that started it has died.
class Job
{
public:
    static constexpr qint64 logBlockSize = 1 << 18;

    Job(Host &host, QString folder);

    // Removes what the last job in this folder left.
    void clear();

    // Everything that the command starts is marked as belonging to the workspace.
    void start(const Command &command, const QString &workspace);
    // Until then, isAlive() would take it for dead.
    void waitUntilStarted() const;

    // These throw NoAnswer rather than guess.
    QByteArray readLog(qint64 offset) const;
    std::optional<int> exitStatus() const;
    bool isAlive() const;

    // One SIGINT to its process group, as Ctrl+C would send.
    void interrupt() const;

private:
    Host &m_host;
    QString m_folder;
};

// Ends every process that jobs in the plan's workspace started, and waits until they are gone.
void endWorkspaceProcesses(Host &host, const Plan &plan);

} // namespace tfb
