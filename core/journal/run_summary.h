#pragma once

#include "core/journal/run_cache.h"

namespace tfb {

// What is needed to list a run or to pick it from many. The fields mean what they do in RunState.
struct RunSummary
{
    QString id;
    QString folder;
    QString name;
    QString title;
    QString host;
    QString workspace;
    QString bundleFolder;
    QString tensorflow; // as a step found it
    QStringList firstReleasePaths;
    qint64 createdAt = 0;
    qint64 elapsedMilliseconds = 0;
    State state = State::Running;
    ResultState resultState = ResultState::None;
    bool verifies = false;
    bool onlyVerifies = false;
    bool onlyRehearses = false;
    bool wasNotFaster = false; // in its benchmark
    bool mayBeWorking = false; // it is running, or was interrupted in a step that may have gone on
    QString stateText;
    QString news; // one line: what the run is doing, or how it ended

    QString nameOrTitle() const { return name.isEmpty() ? title : name; }
    bool operator==(const RunSummary &) const = default;
};

struct StampedSummary
{
    RunSummary summary;
    RunStamp stamp;
};

// These read the journal only if the run is live or has changed. They may write a cache file in its folder.
StampedSummary summariseRun(RunReader &reader);
RunSummary summariseRun(const RunFolder &folder);
// Newest first.
QList<RunSummary> summariseRuns();

} // namespace tfb
