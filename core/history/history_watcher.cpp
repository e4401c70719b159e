#include "core/history/history_watcher.h"

#include "core/base/paths.h"
#include "core/base/stopping.h"

#include <QDeadlineTimer>

namespace tfb {

HistoryWatcher::Listing HistoryWatcher::refresh(const QSet<QString> &foldersInView,
                                                std::chrono::milliseconds time)
{
    const QDateTime modified = QFileInfo(runsFolder()).lastModified();
    if (m_unread.isEmpty() && (m_nextInTurn.isEmpty() || modified != m_foundAsOf)) {
        // A new run's journal follows its folder, and file times are coarse. So a recent time is not trusted.
        constexpr int settlingSeconds = 3;
        const bool isRecent = std::abs(modified.secsTo(QDateTime::currentDateTime())) < settlingSeconds;
        m_foundAsOf = isRecent ? QDateTime() : modified;
        findRuns();
    }
    for (const QString &folder : m_live + foldersInView)
        check(folder);
    checkNextInTurn();

    const QDeadlineTimer deadline(time);
    while (!m_unread.isEmpty()) {
        readEntry(m_unread.takeFirst());
        if (deadline.hasExpired())
            break;
    }
    if (std::exchange(m_hasChanged, false)) {
        m_runs.clear();
        m_runs.reserve(std::ssize(m_entries));
        for (const auto &[folder, entry] : m_entries)
            m_runs << entry.read.summary;
    }
    return {.runs = m_runs, .isComplete = m_unread.isEmpty()};
}

void HistoryWatcher::findRuns()
{
    QSet<QString> found;
    for (const RunFolder &folder : listRuns()) {
        found << folder.path;
        if (!m_entries.contains(folder.path))
            m_unread << folder.path;
    }
    if (std::erase_if(m_entries, [&](const auto &entry) { return !found.contains(entry.first); }) > 0)
        m_hasChanged = true;
    m_live.intersect(found);
}

void HistoryWatcher::check(const QString &folder)
{
    const auto entry = m_entries.find(folder);
    if (entry != m_entries.end() && !entry->second.read.stamp.isCurrent({folder}))
        readEntry(folder);
}

void HistoryWatcher::checkNextInTurn()
{
    constexpr int runsInTurn = 50;
    QStringList folders;
    auto entry = m_nextInTurn.isEmpty() ? m_entries.begin() : m_entries.lower_bound(m_nextInTurn);
    for (; entry != m_entries.end() && folders.size() < runsInTurn; ++entry)
        folders << entry->first;
    m_nextInTurn = entry == m_entries.end() ? QString() : entry->first;
    for (const QString &folder : folders)
        check(folder);
}

void HistoryWatcher::readEntry(const QString &folder)
{
    throwIfStopRequested();
    Entry &entry = m_entries[folder];
    if (!entry.reader)
        entry.reader = std::make_unique<RunReader>(RunFolder{folder});
    const RunSummary before = std::exchange(entry.read, summariseRun(*entry.reader)).summary;
    m_hasChanged = m_hasChanged || entry.read.summary != before;
    if (entry.read.summary.state == State::Running) {
        m_live << folder;
        return;
    }
    m_live.remove(folder);
    entry.reader.reset();
    // Without its journal, a deleted run would read as interrupted.
    if (entry.read.stamp.isEmpty() && !QFile::exists(RunFolder{folder}.journal())) {
        m_entries.erase(folder);
        m_hasChanged = true;
    }
}

} // namespace tfb
