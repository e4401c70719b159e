#pragma once

#include "core/host/job.h"
#include "core/probe/probe.h"
#include "core/run/recorder.h"

#include <QDeadlineTimer>

namespace tfb {

class StepWatcher;

// Runs steps as jobs in a workspace, copies their output to the run's log, and judges them.
class StepRunner
{
public:
    StepRunner(Recorder &recorder, Host &host, QString workspace);

    // The index counts steps from the start of the plan.
    Outcome run(const QString &stage, const Step &step, qsizetype index);

    // Takes up the step that an earlier runner left, at the byte where that one stopped.
    Outcome attach(const Step &step);

    // Outside the journal, with a time limit, and whatever its result.
    void runCleanup(const Step &step);

    bool hasLiveJob() const { return m_job.isAlive(); }

private:
    bool isNeeded(const Step &step);
    void announce(const Step &step);
    Outcome follow(const Step &step, StepWatcher &watcher, qint64 offset);
    void publish(StepWatcher &watcher);
    void sample();
    Outcome finish(const Step &step, const Outcome &outcome, QJsonObject fields = {});

    Recorder &m_recorder;
    Host &m_host;
    QString m_workspace;
    Job m_job;
    QDeadlineTimer m_nextProgress{0};
    QDeadlineTimer m_nextSample{0};
    ResourceUse m_lastUse;
};

} // namespace tfb
