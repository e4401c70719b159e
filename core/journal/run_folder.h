#pragma once

#include "core/journal/run_state.h"

#include <QFileInfo>

namespace tfb {

// The files of one run.
struct RunFolder
{
    QString path;

    QString id() const { return QFileInfo(path).fileName(); }
    QString journal() const { return path + "/journal.jsonl"; }
    QString log() const { return path + "/build.log"; }
    QString profile() const { return path + "/profile.toml"; }
    QString artifacts() const { return path + "/artifacts"; }
    QString runnerLock() const { return path + "/runner.lock"; }
    // Takes up room, so that a run can still say why it ends when the disk is full.
    QString reserve() const { return path + "/reserve"; }
    QString cancelRequest() const { return path + "/cancel"; }
};

// Newest first.
QList<RunFolder> listRuns();

// By id, by the start or end of one, by path, or "last". Throws Error.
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
