#pragma once

#include "core/host/host.h"
#include "core/model/plan.h"

namespace tfb {

// A line of the driver's file "events". resources/host/driver.sh has the format.
struct JobEvent
{
    enum class Kind { Start, End, Use, Over };
    enum class Verdict { Skipped, Done, Paused, Failed, Stopped, Cancelled };

    Kind kind = Kind::Over;
    qint64 time = 0; // in milliseconds, by the host's clock
    qsizetype step = 0;
    qint64 logSize = 0;
    Verdict verdict = Verdict::Failed;
    std::optional<int> exitStatus = {};
    QString sample = {};

    // Nothing for a line that a full disk has torn.
    static std::optional<JobEvent> fromLine(const QByteArray &line);
};

// The driver, running detached on a host. All that it does is in the files of its folder, so any process that
// knows the folder can follow it, also after it has ended.
class Job
{
public:
    static constexpr qint64 blockSize = 1 << 18;

    Job(Host &host, QString folder);

    void start(const QString &script);
    // Until then, isAlive() would take it for dead.
    void waitUntilStarted() const;

    // These throw NoAnswer rather than guess.
    QByteArray readLog(qint64 offset, qint64 limit) const;
    QByteArray readEvents(qint64 offset) const;
    QByteArray cleanUpOutput() const;
    bool isAlive() const;
    // What to add to the host's clock to get this machine's, in milliseconds.
    qint64 clockOffset() const;

    // The driver interrupts its step, as Ctrl+C would, and cleans up.
    void cancel() const;
    // The next driver in the workspace may then delete the folder.
    void markAsRead() const;

private:
    Host &m_host;
    QString m_folder;
};

bool hasLiveJob(Host &host, const QString &workspace);

// Ends every process of jobs in the plan's workspace, and waits until they are gone.
void endWorkspaceProcesses(Host &host, const Plan &plan);

} // namespace tfb
