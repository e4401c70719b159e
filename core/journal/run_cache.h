#pragma once

#include "core/journal/run_folder.h"

namespace tfb {

// Reading a journal takes milliseconds, and a history may hold thousands. So what was made from the journal
// of a run that has ended is kept in the run's folder, with a stamp of everything that it depends on. A cache
// file that is missing, damaged or out of date is made again, and one that cannot be written is done without.

// The state of the files that a reading of a run depends on. Checking it takes microseconds.
class RunStamp
{
public:
    // Reads the run. The stamp is taken first, so a change during the reading makes it out of date.
    static std::pair<RunState, RunStamp> read(RunReader &reader);

    // Never for a run that was running.
    bool isCurrent(const RunFolder &folder) const;
    bool isEmpty() const { return m_files.isEmpty(); }

    QJsonObject toJson() const;
    static RunStamp fromJson(const QJsonObject &json);

private:
    QString surroundings(const RunFolder &folder) const;

    QString m_files;
    QString m_surroundings;
    QStringList m_resultPaths;
    bool m_isInterrupted = false;
    bool m_tellsTime = false;
};

struct CachedReading
{
    RunStamp stamp;
    QByteArray content;
};

// What `make` gives for the run as it is now. The kind names the cache file.
CachedReading readThroughCache(RunReader &reader, const QString &kind,
                               const std::function<QByteArray(const RunState &)> &make);

} // namespace tfb
