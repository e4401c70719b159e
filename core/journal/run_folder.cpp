#include "core/journal/run_folder.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/journal/journal.h"
#include "core/journal/result_state.h"
#include "core/journal/runner_lock.h"

#include <QDir>
#include <QStorageInfo>

namespace tfb {

QList<RunFolder> listRuns()
{
    QList<RunFolder> runs;
    const QDir root(runsFolder());
    for (const QString &name :
         root.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        const RunFolder folder{root.filePath(name)};
        if (QFile::exists(folder.journal()))
            runs.append(folder);
    }
    return runs;
}

RunFolder findRun(const QString &name)
{
    if (name.contains('/') && QFile::exists(RunFolder{name}.journal()))
        return {resolvePath(name, QDir::currentPath())};
    QList<RunFolder> runs = listRuns();
    if (name == "last" && !runs.isEmpty())
        return runs.first();
    runs.removeIf([&](const RunFolder &run) {
        const QString id = run.id();
        return name.isEmpty() || !(id.startsWith(name) || id.endsWith(name));
    });
    if (runs.size() == 1)
        return runs.first();
    throw Error((runs.isEmpty() ? Tr::tr("There is no run %1. \"tfbuild runs\" lists them.")
                                : Tr::tr("Several runs match %1. \"tfbuild runs\" lists their full ids."))
                    .arg(name));
}

RunReader::RunReader(RunFolder folder)
    : m_folder(std::move(folder))
{
    m_journalled.folder = m_folder.path;
    m_journalled.id = m_journalled.title = m_folder.id();
}

const RunState &RunReader::refresh()
{
    // Asked on both sides of the read, as a runner may end or start during it.
    const bool wasSupervised = RunnerLock::isHeld(m_folder.runnerLock());
    m_offset = readJournal(m_folder.journal(), m_offset, [this](const QJsonObject &record) {
        if (m_journalled.format <= journalFormat)
            m_journalled.apply(record);
    });
    m_shown = m_journalled;
    if (m_shown.isRunning() && !wasSupervised && !RunnerLock::isHeld(m_folder.runnerLock())) {
        m_shown.markInterrupted();
        // Its runner may have been unable to record even that.
        if (QStorageInfo(m_folder.path).bytesAvailable() == 0)
            m_shown.outcome.fix.prepend(
                Tr::tr("The disk that holds %1 is full, so free some space first.").arg(m_folder.path) + ' ');
    }
    m_shown.resultState = resultStateOf(m_shown);
    if (m_shown.format > journalFormat) {
        m_shown.outcome = {State::Interrupted,
                           {},
                           Tr::tr("A newer release made this run, and this one cannot read it."),
                           Tr::tr("Update TF Build Assistant.")};
    }
    return m_shown;
}

RunState readRun(const RunFolder &folder)
{
    return RunReader(folder).refresh();
}

} // namespace tfb
