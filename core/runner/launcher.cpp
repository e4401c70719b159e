#include "core/runner/launcher.h"

#include "core/base/application.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/host/detach.h"
#include "core/host/ssh_host.h"
#include "core/journal/runner_lock.h"
#include "core/planning/planning.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"
#include "core/runner/desktop.h"
#include "core/runner/prepare.h"
#include "core/runner/prepare_bundle.h"
#include "core/runner/runner.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>
#include <QThread>

#include <fcntl.h>

namespace tfb {

static void launchRunner(const RunFolder &folder, const RunnerLock &lock)
{
    const QString beside = QCoreApplication::applicationDirPath() + "/tfbuild";
    JournalWriter(folder.journal()).append("attempt");
    startDetached({QFile::exists(beside) ? beside : "tfbuild", "runner", folder.path}, lock.descriptor());
}

// Runs are ordered by id, so ids must rise even when the clock or the time zone goes back.
static QString nextRunId()
{
    const QString format = "yyyyMMdd-HHmmss-zzz";
    QString time = QDateTime::currentDateTime().toString(format);
    for (const RunFolder &run : listRuns()) {
        const QString other = run.id().left(format.size());
        if (const QDateTime started = QDateTime::fromString(other, format);
            other >= time && started.isValid())
            time = started.addMSecs(1).toString(format);
        if (other < time)
            break;
    }
    return time + QString::number(QRandomGenerator::global()->bounded(0x100, 0x1000), 16);
}

RunFolder createRun(const Answers &answers, const QString &existingPython, const QString &existingPackage,
                    const Reuse &reuse)
{
    requireStorable(answers);
    RunFolder folder{runsFolder() + '/' + nextRunId()};
    if (!QDir().mkpath(folder.path))
        throw Error(Tr::tr("Cannot create %1. Set the environment variable TFBUILD_HOME to a folder that you "
                           "can write to.")
                        .arg(folder.path));
    // A failed step's log can show its whole environment.
    QFile::setPermissions(folder.path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    saveFile(folder.profile(), profileText(answers).toUtf8());
    JournalWriter(folder.journal())
        .append("run",
                {{"format", journalFormat},
                 {"release", TFBUILD_VERSION},
                 {"title", runTitle(answers, !existingPython.isEmpty() || !existingPackage.isEmpty(), reuse)},
                 {"practice", answers.practice},
                 {"machine", answers.host},
                 {"python", existingPython},
                 {"package", existingPackage},
                 {"reuse", reuse.toJson()}});
    return folder;
}

static RunFolder launchNewRun(RunFolder folder)
{
    RunnerLock lock(folder.runnerLock());
    if (lock.tryLock())
        launchRunner(folder, lock);
    logEvent("Started " + folder.path);
    return folder;
}

RunFolder startRun(const Answers &answers, const QString &existingPython, const QString &existingPackage,
                   const Reuse &reuse)
{
    return launchNewRun(createRun(answers, existingPython, existingPackage, reuse));
}

RunFolder startRehearsal(const Answers &answers)
{
    if (!answers.fromSource())
        throw Error(Tr::tr("These settings install a ready-made package and compile nothing, so there is "
                           "nothing to rehearse. Start an ordinary run instead."));
    const RunFolder folder = createRun(answers);
    JournalWriter(folder.journal()).append("rehearse-only");
    return launchNewRun(folder);
}

Cure offeredCure(const RunFolder &folder, const QString &newWorkspaceRoot)
{
    std::optional<Cure> cure = readRun(folder).outcome.cure;
    if (!cure)
        throw Error(
            Tr::tr("This run has no suggested fix to apply. Fix the cause yourself, then resume the run."));
    if (cure->needsFolder && newWorkspaceRoot.isEmpty())
        throw Error(Tr::tr("Name the folder to build in: --folder DIR"));
    if (!cure->needsFolder && !newWorkspaceRoot.isEmpty())
        throw Error(Tr::tr("The fix suggested for this run needs no folder. Leave --folder out."));
    if (cure->needsFolder) {
        const Answers before = loadRunProfile(folder.profile());
        if (newWorkspaceRoot == workspaceRootFor(before, HostFacts::fromJson(readRun(folder).hostFacts)))
            throw Error(Tr::tr("The run already uses %1. Choose another folder.").arg(newWorkspaceRoot));
        Answers after = before;
        after.workspaceRoot = newWorkspaceRoot;
        cure->changes = changesBetween(before, after);
    }
    return *cure;
}

void resumeRun(const RunFolder &folder, const std::optional<Cure> &cure)
{
    RunnerLock lock(folder.runnerLock());
    // A runner lives a moment past its last record.
    const QDeadlineTimer patience(5000);
    while (!lock.tryLock()) {
        if (readRun(folder).isRunning() || patience.hasExpired())
            throw Error(Tr::tr("This run is still going. Watch its progress, or cancel the run first."));
        QThread::msleep(20);
    }
    const RunState run = readRun(folder);
    if (run.state() == State::Succeeded && !run.onlyRehearses)
        throw Error(Tr::tr("This run succeeded, so there is nothing to resume."));
    if (run.format == 0 || run.format > journalFormat)
        throw Error(Tr::tr("The app cannot read its record of this run. Start a new run from the profile %1.")
                        .arg(folder.profile()));
    if (cure) {
        saveFile(folder.profile(),
                 profileText(withChanges(loadRunProfile(folder.profile()), cure->changes)).toUtf8());
        JournalWriter(folder.journal()).append("cure", cure->toJson());
    }
    QFile::remove(folder.cancelRequest());
    launchRunner(folder, lock);
    logEvent("Resumed " + folder.path);
}

void cancelRun(const RunFolder &folder)
{
    const RunState run = readRun(folder);
    if (!run.isRunning() && !(run.state() == State::Interrupted && run.canResume()))
        return;
    saveFile(folder.cancelRequest(), {});
    // An interrupted run's step may still be working, and needs a runner to stop it.
    RunnerLock lock(folder.runnerLock());
    if (lock.tryLock() && readRun(folder).isRunning())
        launchRunner(folder, lock);
    logEvent("Cancelling " + folder.path);
}

void superviseRun(const RunFolder &folder)
{
    if (fcntl(handedOverDescriptor, F_SETFD, FD_CLOEXEC) != 0 || !RunnerLock::isHeld(folder.runnerLock()))
        throw Error(Tr::tr(
            "This command is only for the app's internal use. To continue a run, use \"tfbuild resume\"."));
    const std::unique_ptr<Host> host = openHost(machineOf(folder));
    const bool bundles = readRun(folder).reuse.action == Reuse::Action::Bundle;
    Runner runner(folder, *host, bundles ? prepareBundle : prepareRun);
    if (auto *remote = dynamic_cast<SshHost *>(host.get()))
        remote->setKeepTrying([&](const QString &reason) { return runner.waitsForConnection(reason); });
    std::optional<StayAwake> awake;
    if (machineOf(folder).host.isEmpty())
        awake.emplace();
    runner.run();
    // This process still holds the lock, so a run that it has left unfinished reads as running.
    RunState ended = readRun(folder);
    if (ended.isRunning())
        ended.markInterrupted();
    notifyOfEnd(ended);
}

} // namespace tfb
