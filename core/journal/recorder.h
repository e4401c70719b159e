#pragma once

#include "core/journal/journal.h"
#include "core/journal/run_folder.h"

namespace tfb {

// The runner's hold on its run folder: the one writer of the journal and the log.
class Recorder
{
public:
    explicit Recorder(const RunFolder &folder);

    const RunFolder &folder() const { return m_folder; }
    const RunState &state() const { return m_state; }
    bool isCancelRequested() const { return QFile::exists(m_folder.cancelRequest()); }

    void record(const QString &type, const QJsonObject &fields = {});

    // Gives back the room that was set aside for the last records.
    void freeReserve();
    // Leaves out what the log has from that position on, since an earlier runner wrote just that.
    void logAt(qint64 position, const QByteArray &output);
    // Ends the log's last line, and returns whether it was unfinished.
    bool finishLogLine();
    qint64 logSize() const { return m_log.size(); }
    qint64 logLines() const { return m_logLines; }

private:
    RunFolder m_folder;
    JournalWriter m_journal;
    QFile m_log;
    qint64 m_logLines = 0;
    RunState m_state;
};

} // namespace tfb
