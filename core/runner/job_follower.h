#pragma once

#include "core/host/job.h"
#include "core/runner/step_judge.h"

namespace tfb {

// Turns what a job has done, and goes on doing, into the run's journal and log. It starts at the journal's
// bookmark and writes no byte of the log twice, so it may take over from a follower that died at any point.
class JobFollower
{
public:
    struct Ending
    {
        QString folder = {};
        // Of the last step. It is Interrupted if the driver died, or was stopped by someone else, in the
        // middle.
        Outcome outcome = {State::Succeeded};
        Diagnosis diagnosis = {};
        bool hasCleanedUp = false;
    };

    // The journal must have an open job.
    JobFollower(Recorder &recorder, Host &host);

    // Returns once the job is over, and the journal says so.
    Ending follow();
    void waitUntilStarted();

private:
    template<typename Question>
    auto askUntilAnswered(const Question &question);
    void showActivity(const QString &text);
    bool isNearEnd() const;
    bool readNews();
    void handle(const JobEvent &event);
    void beginStep(qsizetype index, qint64 time, qint64 headingLine);
    void endStep(const JobEvent &event);
    void endStepOfDeadDriver();
    void addSample(const ResourceUse &use, qint64 time);
    void copyLogUpTo(qint64 size);
    qsizetype take(QByteArray block, bool isWhole);
    void writeLog(const QByteArray &bytes);
    void passOnCancel();
    void waitForDriverToGo();

    Recorder &m_recorder;
    Host &m_host;
    Job m_job;
    QList<Step> m_steps;
    OpenJob::Bookmark m_place;
    KnownSecrets m_secrets;
    std::shared_ptr<const RuleBook> m_ruleBook;
    qint64 m_clockOffset = 0;

    std::optional<StepJudge> m_judge; // while a step is open
    bool m_isLineOpen = false;
    bool m_isDecided = false; // a step has not passed, so nothing that follows it counts
    Ending m_ending;
    qint64 m_lastTime = 0;
    std::optional<ResourceUse> m_lastUse;
    qint64 m_lastSampleTime = 0;
    std::optional<QDeadlineTimer> m_cancelPatience;
};

} // namespace tfb
