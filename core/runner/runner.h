#pragma once

#include "core/runner/job_follower.h"
#include "core/runner/prepare.h"

namespace tfb {

// One attempt at a run: it catches up with the build machine, checks, and has that do the steps that are
// left.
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
    std::optional<Outcome> catchUp();
    std::optional<Outcome> checkAndPlan(const Prepared &prepared);
    std::optional<Outcome> claim(const Plan &plan);
    Outcome runSteps(const Prepared &prepared);
    bool sendFiles(const QList<Step> &steps);
    JobFollower::Ending runJob(qsizetype firstStep);
    Outcome closeJob(const JobFollower::Ending &ending);
    void abandonJob();
    bool showActivity(const QString &text);
    void tellEarlierRun();

    Recorder m_recorder;
    Host &m_host;
    Prepare m_prepare;
    QDeadlineTimer m_giveUp{QDeadlineTimer::Forever};
    Diagnosis m_diagnosis;    // of the last step that did not pass
    QStringList m_jobFolders; // of the jobs that this attempt has followed to their end

    // These are set while the workspace is ours.
    std::unique_ptr<Lock> m_lock;
    QString m_workspace;
    bool m_keepsEarlierSteps = false;
};

} // namespace tfb
