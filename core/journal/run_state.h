#pragma once

#include "core/journal/estimate.h"
#include "core/model/benchmark.h"
#include "core/model/cure.h"
#include "core/model/plan.h"
#include "core/model/rehearsal.h"
#include "core/model/reuse.h"

namespace tfb {

// Of a run, a stage or a step. Only stages are Pending and only steps are Skipped.
enum class State { Pending, Running, Succeeded, Skipped, Failed, Stopped, Cancelled, Interrupted };

QString stateId(State state);
QString stateName(State state);

// What has become of a run's result since it was handed over.
enum class ResultState {
    None,
    Ready,
    Gone,   // its files were deleted
    Unsafe, // the first release gave it settings that compute wrong numbers
    Mended, // a later run has made a safe result of it
    Refuted // a later proof of it failed
};

struct StepRecord
{
    QString stage;
    QString id;
    QString title;
    QString fingerprint;
    QStringList versionLimits = {};
    State state = State::Running;
    qint64 startedAt = 0;
    qint64 endedAt = 0;
    qint64 logOffset = 0;   // where its output starts in the run's log
    qint64 linesBefore = 0; // and how many lines come before that
    Checks evidence = {};
    StringMap facts = {};

    bool isDone() const { return state == State::Succeeded || state == State::Skipped; }
};

struct StageSummary
{
    QString id;
    State state = State::Pending;
    qint64 milliseconds = 0;
    qint64 firstLine = 0;

    QJsonObject toJson() const;
};

struct Artifact
{
    QString kind;
    QString path;
    QString sha256; // empty for a folder, which stays with the result
    qint64 size = 0;

    QString title() const;
    QJsonObject toJson() const;
    static Artifact fromJson(const QJsonObject &json);
};

// From this line on, the log belongs to this stage.
struct StageMark
{
    qint64 line = 0;
    QString stage;
};

// A driver on the build machine whose work the journal does not have to its end yet.
struct OpenJob
{
    // Where to go on from: in the driver's events and log, and in the run's log.
    struct Bookmark
    {
        qint64 events = 0;
        qint64 hostLog = 0;
        qint64 log = 0;
        qint64 logLines = 0;

        QJsonObject toJson() const;
        static Bookmark fromJson(const QJsonObject &json);
    };

    QString folder = {};
    Bookmark bookmark = {};
    qint64 lastSampleEvent = 0;
    bool isUnderWay = false; // this attempt has seen it at work
};

// How an attempt ended.
struct Outcome
{
    State state = State::Running;
    QString cause = {};
    QString message = {};
    QString fix = {};
    qint64 line = 0; // in the log, from 1; 0 if no line shows it
    // From the diagnosis of a failed step's output.
    QString title = {};
    QString explanation = {};
    std::optional<Cure> cure = {};

    static Outcome refusedBy(const Check &stop);
    QJsonObject toJson() const;
    static Outcome fromJson(const QJsonObject &json);
};

// A run as its journal tells it.
struct RunState
{
    QString id;
    QString folder;
    int format = 0; // 0 if the first record is lost
    QString title;
    bool practice = false;
    QString host; // empty for this machine
    QString existingPython;
    QString existingPackage;
    Reuse reuse;
    bool onlyRehearses = false; // until it is resumed after a rehearsal that passed
    qint64 createdAt = 0;
    int attempts = 0;
    qint64 runnerPid = 0;
    bool isPlanned = false; // this attempt has passed its checks

    QJsonObject hostFacts;
    StringMap source; // location, ref, commit, digest
    Checks checks;
    Plan plan;
    StringMap stepFacts;

    QList<StepRecord> steps;      // a prefix of the plan's; a step that runs again replaces its record
    QString redoStep;             // that the user has asked to run again
    bool distrustsCaches = false; // the user has applied the cure that clears them
    QList<StageMark> stageMarks;  // of every attempt
    QString activity;
    bool isCutOff = false; // the runner is trying to reach the host again
    std::optional<OpenJob> job;
    QList<Finding> findings;
    QStringList ruleProblems;
    std::optional<Progress> progress;
    Estimator estimator;
    QJsonObject resources; // the latest sample
    QList<Artifact> artifacts;
    std::optional<Benchmark> benchmark;
    StringMap packages; // of the proven environment: name to version
    Outcome outcome;

    bool wasHandedOver = false; // by this attempt or an earlier one
    QString mendedBy;           // these two are ids of later runs
    QString refutedBy;
    ResultState resultState = ResultState::None; // set by whoever reads the run

    void apply(const QJsonObject &record);
    // For a run with neither a last record nor a runner.
    void markInterrupted();

    State state() const { return outcome.state; }
    bool isRunning() const { return state() == State::Running; }
    bool canResume() const;
    bool hasBegun() const { return job || !steps.isEmpty(); }
    // Something of it may be at work on the build machine, or have ended there unseen.
    bool mayBeWorking() const;
    // Since when nothing has been heard of another machine that is building, if that is so.
    std::optional<qint64> unknownSince() const;
    // Whether this computer may be switched off, for a build on another one. Otherwise it is empty.
    QString leavingAdvice() const;
    bool onlyVerifies() const
    {
        return !existingPython.isEmpty() || !existingPackage.isEmpty() || reuse.buildsNothing();
    }
    // The verify stage has passed, whatever became of a benchmark after it.
    bool isProven() const;
    // It succeeded, on a machine that could not run the result.
    bool isOnlyBuilt() const { return state() == State::Succeeded && !plan.verifies && !onlyRehearses; }
    // It ended after its rehearsal, as asked. A resume goes on to build.
    bool isOnlyRehearsed() const { return state() == State::Succeeded && onlyRehearses; }
    // None until one has passed.
    std::optional<Rehearsal> rehearsal() const;
    // Why the result that was handed over is not to be used, or empty.
    QString resultProblem() const;
    // It is proven, and nothing has happened to the result since. A bundle is no result.
    bool isVerified() const
    {
        return isProven() && resultProblem().isEmpty() && reuse.action != Reuse::Action::Bundle;
    }
    // That what is built may not be what the user has in mind, or empty.
    QString sourceWarning() const;
    QString stateText() const;
    QString activityText() const;
    QString cacheText() const;
    // Time spent working, without the pauses between attempts.
    qint64 elapsedMilliseconds() const;
    QList<StageSummary> stages() const;
    QString titleOfStage(const QString &stage) const;
    // That of the verify and benchmark stages.
    Checks evidence() const;
    // What became of each patch that has been tried.
    Checks patchResults() const;
    // None until there is a result to use.
    QList<Guide> guides() const;
    // The one that the outcome's explanation is about.
    std::optional<Finding> rootFinding() const;
    // One sentence that claims no more than was proved.
    QString verdict() const;

    QJsonObject toJson() const;

private:
    void beginAttempt(qint64 time);
    void applyJobRecord(const QString &type, const QJsonObject &record);
    void dropStepsFrom(qsizetype index);
    void beginStep(const QJsonObject &record);
    void endStep(const QJsonObject &record);
    qint64 now() const;

    QString m_detachedBecause;
    qint64 m_earlierAttempts = 0;
    qint64 m_attemptStart = 0;
    qint64 m_lastTime = 0;
    qint64 m_lastNews = 0; // of the build machine
};

} // namespace tfb
