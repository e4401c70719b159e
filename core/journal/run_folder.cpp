#include "core/journal/run_folder.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/journal/journal.h"
#include "core/journal/result_state.h"
#include "core/journal/runner_lock.h"

#include <QDirIterator>
#include <QStorageInfo>

namespace tfb {

static bool isControlCharacter(QChar character)
{
    return character.category() == QChar::Other_Control;
}

QString RunFolder::name() const
{
    constexpr int mostBytesInCharacter = 4;
    QFile file(nameFile());
    if (!file.open(QIODevice::ReadOnly))
        return {};
    // The file may have been edited.
    return QString::fromUtf8(file.read(qint64{mostBytesInCharacter} * longestRunName))
        .simplified()
        .removeIf(isControlCharacter);
}

void nameRun(const RunFolder &folder, const QString &name)
{
    const QString tidy = name.simplified();
    if (tidy.toUcs4().size() > longestRunName)
        throw Error(
            Tr::tr("A name can have at most %1 characters. Choose a shorter name.").arg(longestRunName));
    if (std::ranges::any_of(tidy, isControlCharacter))
        throw Error(Tr::tr("The name contains a control character. Type the name again."));
    if (tidy == "last")
        throw Error(Tr::tr("The word \"last\" always means the newest run. Choose another name."));
    saveFile(folder.nameFile(), tidy.toUtf8() + '\n');
}

// Newest first. A run that is being created or deleted has no journal.
static QList<RunFolder> foldersOfRuns()
{
    QList<RunFolder> folders;
    for (QDirIterator walk(runsFolder(), QDir::Dirs | QDir::NoDotAndDotDot); walk.hasNext();)
        folders.append({walk.next()});
    std::ranges::sort(folders, std::greater(), &RunFolder::path);
    return folders;
}

static bool hasJournal(const RunFolder &folder)
{
    return QFile::exists(folder.journal());
}

QList<RunFolder> listRuns()
{
    QList<RunFolder> runs = foldersOfRuns();
    runs.removeIf(std::not_fn(hasJournal));
    return runs;
}

static QList<RunFolder> runsMatching(const QString &name)
{
    QList<RunFolder> named;
    QList<RunFolder> byPartOfId;
    const QList<RunFolder> folders = name.isEmpty() ? QList<RunFolder>() : foldersOfRuns();
    for (const RunFolder &folder : folders) {
        if ((name == "last" || folder.id() == name) && hasJournal(folder))
            return {folder};
    }
    for (const RunFolder &folder : folders) {
        if (folder.name() == name && hasJournal(folder))
            named << folder;
        if ((folder.id().startsWith(name) || folder.id().endsWith(name)) && hasJournal(folder))
            byPartOfId << folder;
    }
    if (named.isEmpty())
        return byPartOfId;
    // What is part of many ids, such as "2", can only have been meant as a name.
    const bool isPartOfAnotherId = byPartOfId.size() == 1 && byPartOfId.first().name() != name;
    return isPartOfAnotherId ? named + byPartOfId : named;
}

RunFolder findRun(const QString &name)
{
    constexpr qsizetype mostListed = 5;
    if (name.contains('/') && hasJournal({name}))
        return {resolvePath(name, QDir::currentPath())};
    const QList<RunFolder> runs = runsMatching(name);
    if (runs.isEmpty())
        throw Error(Tr::tr("There is no run %1. The command \"tfbuild runs\" lists the runs.").arg(name));
    if (runs.size() == 1)
        return runs.first();
    QStringList ids;
    for (const RunFolder &run : runs.mid(0, mostListed))
        ids << run.id();
    if (runs.size() > mostListed)
        ids << "…";
    throw Error(Tr::tr("Several runs match \"%1\". Give the full id of the run that you mean: %2")
                    .arg(name, ids.join(", ")));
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
    const auto apply = [this](const QJsonObject &record) {
        if (m_journalled.format <= journalFormat)
            m_journalled.apply(record);
    };
    // Only the time left needs the earlier samples.
    m_offset = readJournal(m_folder.journal(), m_offset, apply,
                           wasSupervised ? JournalSamples::All : JournalSamples::LatestBetweenOtherRecords);
    m_shown = m_journalled;
    if (m_shown.isRunning() && !wasSupervised && !RunnerLock::isHeld(m_folder.runnerLock())) {
        m_shown.markInterrupted();
        // Its runner may have been unable to record even that.
        if (QStorageInfo(m_folder.path).bytesAvailable() == 0)
            m_shown.outcome.fix.prepend(
                Tr::tr("The disk that holds %1 is full. Free some space first.").arg(m_folder.path) + ' ');
    }
    m_shown.resultState = resultStateOf(m_shown);
    if (m_shown.format > journalFormat) {
        m_shown.outcome = {
            State::Interrupted,
            {},
            Tr::tr("A newer release of the app made this run, so this release cannot read it."),
            Tr::tr("Update TF Build Assistant.")};
    }
    return m_shown;
}

RunState readRun(const RunFolder &folder)
{
    return RunReader(folder).refresh();
}

} // namespace tfb
