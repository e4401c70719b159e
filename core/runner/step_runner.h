#pragma once

#include "core/base/secrets.h"
#include "core/host/job.h"
#include "core/journal/recorder.h"
#include "core/runner/resource_peaks.h"
#include "core/runner/step_diagnosis.h"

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
    const Diagnosis &lastDiagnosis() const { return m_diagnosis; }

private:
    template<typename Question>
    auto askUntilAnswered(const Question &question);
    void showActivity(const QString &text);
    void startJob(const Step &step);
    bool isNeeded(const Step &step);
    void announce(const Step &step);
    // Returns false if the user cancelled.
    bool send(const Step &step);
    Outcome follow(const Step &step, qint64 linesBefore, qint64 alreadyLogged);
    QJsonArray maskedEvidence(const StepWatcher &watcher) const;
    void publish(StepWatcher &watcher);
    void sample(ResourcePeaks &peaks);
    std::shared_ptr<const RuleBook> ruleBook();
    Outcome finish(const Step &step, const Outcome &outcome, QJsonObject fields = {});

    Recorder &m_recorder;
    Host &m_host;
    QString m_workspace;
    Job m_job;
    KnownSecrets m_secrets;
    QDeadlineTimer m_nextProgress{0};
    QDeadlineTimer m_nextSample{0};
    QDeadlineTimer m_nextSampleRecord{0};
    std::optional<ResourceUse> m_lastUse;
    std::shared_ptr<const RuleBook> m_ruleBook;
    Diagnosis m_diagnosis;
};

} // namespace tfb
