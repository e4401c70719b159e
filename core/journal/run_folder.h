#pragma once

#include "core/journal/run_state.h"

#include <QFileInfo>

namespace tfb {

// The files of one run.
struct RunFolder
{
    QString path;

    QString id() const { return QFileInfo(path).fileName(); }
    // What the user has called the run, or empty. It reads a file.
    QString name() const;
    QString journal() const { return path + "/journal.jsonl"; }
    QString log() const { return path + "/build.log"; }
    QString profile() const { return path + "/profile.toml"; }
    QString artifacts() const { return path + "/artifacts"; }
    QString runnerLock() const { return path + "/runner.lock"; }
    // Takes up room, so that a run can still say why it ends when the disk is full.
    QString reserve() const { return path + "/reserve"; }
    QString cancelRequest() const { return path + "/cancel"; }
    QString nameFile() const { return path + "/name"; }
};

inline constexpr int longestRunName = 60;

// An empty name removes the run's name. Throws Error.
void nameRun(const RunFolder &folder, const QString &name);

// Newest first.
QList<RunFolder> listRuns();

// By path, "last", id, name, or the start or end of an id. Throws Error.
RunFolder findRun(const QString &name);

// Follows a run's journal. It never writes.
class RunReader
{
public:
    explicit RunReader(RunFolder folder);

    const RunState &refresh();
    const RunFolder &folder() const { return m_folder; }

private:
    RunFolder m_folder;
    qint64 m_offset = 0;
    RunState m_journalled;
    RunState m_shown;
};

RunState readRun(const RunFolder &folder);

} // namespace tfb
