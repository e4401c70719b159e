#pragma once

#include "core/journal/run_summary.h"

#include <QDateTime>
#include <QSet>

#include <map>

namespace tfb {

// Keeps the list of all runs up to date, at a cost that hardly grows with the history. For one thread at a
// time.
class HistoryWatcher
{
public:
    struct Listing
    {
        QList<RunSummary> runs; // newest first
        bool isComplete = true; // otherwise the older runs are still to be read
    };

    // It looks for new and deleted runs, and checks the live runs and those in view. The others take turns.
    // It stops reading new runs once the time is up.
    Listing refresh(const QSet<QString> &foldersInView = {},
                    std::chrono::milliseconds time = std::chrono::milliseconds(100));

private:
    struct Entry
    {
        StampedSummary read;
        std::unique_ptr<RunReader> reader; // of a live run, whose journal is then read only once
    };

    void findRuns();
    void check(const QString &folder);
    void checkNextInTurn();
    void readEntry(const QString &folder);

    std::map<QString, Entry, std::greater<>> m_entries; // by folder
    QStringList m_unread;
    QSet<QString> m_live;
    QString m_nextInTurn;  // empty at the start of a round
    QDateTime m_foundAsOf; // the time of the folder of runs, when it was last listed
    bool m_hasChanged = false;
    QList<RunSummary> m_runs;
};

} // namespace tfb
