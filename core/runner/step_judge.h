#pragma once

#include "core/base/secrets.h"
#include "core/diagnose/step_watcher.h"
#include "core/runner/resource_peaks.h"
#include "core/runner/step_diagnosis.h"

namespace tfb {

// Reads one step's output, keeps the journal up to date with what it shows, and says how the step went.
class StepJudge
{
public:
    struct Judgement
    {
        Outcome outcome;
        QJsonObject fields = {}; // for the step's last record
        QByteArray notes = {};   // for the log, after its output
        Diagnosis diagnosis = {};
    };

    StepJudge(Recorder &recorder, const Step &step, const KnownSecrets &secrets,
              std::shared_ptr<const RuleBook> book, qint64 linesBefore,
              const std::optional<ResourceUse> &useBefore);

    // Gets the output as the step printed it.
    void feed(const QByteArray &block);
    void addSample(const ResourceUse &use) { m_peaks.add(use); }
    void publishNews();
    Judgement conclude(std::optional<int> exitStatus, qint64 lastOutputLine);

private:
    void publishWatched();
    QJsonArray maskedEvidence() const;

    Recorder &m_recorder;
    Step m_step;
    const KnownSecrets &m_secrets;
    StepWatcher m_watcher;
    StepDiagnosis m_diagnosis;
    ResourcePeaks m_peaks;
    QDeadlineTimer m_nextProgress{0};
};

} // namespace tfb
