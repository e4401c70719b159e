#pragma once

#include "core/runner/prepare.h"
#include "core/runner/step_runner.h"

namespace tfb {

// One attempt at a run: checks, the steps that are not done yet, and clearing up after them.
class Runner
{
public:
    using Prepare = std::function<Prepared(const RunState &, Host &, const ReportActivity &)>;

    Runner(const RunFolder &folder, Host &host, Prepare prepare);

    // Ends with the journal's last record, unless that cannot be written.
    void run();
    // As SshHost::KeepTrying.
    bool waitsForConnection(const QString &reason);

private:
    void detach(const ConnectionError &error);
    Outcome work();
    Prepared prepare();
    Outcome withCure(Outcome outcome, const Prepared &prepared) const;
    std::optional<Outcome> settleOpenStep();
    std::optional<Outcome> checkAndPlan(const Prepared &prepared);
    std::optional<Outcome> claim(const Plan &plan);
    Outcome runSteps(const Prepared &prepared);
    void release();
    void tellEarlierRun();

    Recorder m_recorder;
    Host &m_host;
    Prepare m_prepare;
    QDeadlineTimer m_giveUp{QDeadlineTimer::Forever};

    // These are set while the workspace is ours.
    std::unique_ptr<Lock> m_lock;
    std::unique_ptr<StepRunner> m_steps;
    QString m_workspace;
    bool m_keepsEarlierSteps = false;
};

} // namespace tfb
