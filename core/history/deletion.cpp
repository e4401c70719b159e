#include "core/history/deletion.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/history/storage.h"
#include "core/host/child_process.h"
#include "core/journal/journal.h"
#include "core/journal/runner_lock.h"
#include "core/runner/build_machine.h"

#include <QDeadlineTimer>
#include <QDir>

namespace tfb {
namespace {

// A run that was moved to another workspace folder has begun one in each.
QStringList ownResults(const RunFolder &folder)
{
    const QString ending = "/tfbuild-results/" + QFileInfo(folder.path).fileName();
    QStringList results;
    readJournal(folder.journal(), 0, [&](const QJsonObject &record) {
        if (record["type"] == "plan" && record["result"].toString().endsWith(ending))
            results << record["result"].toString();
    });
    results.removeDuplicates();
    return results;
}

void visitResult(Host &host, const QString &action, const QString &result, Deletion &deletion)
{
    const Host::Output output =
        host.run(resourceText("host/result.sh"), {action, result}, std::chrono::minutes(10));
    if (!output.succeeded)
        throw Error(Tr::tr("Cannot write in %1. Check its permissions.").arg(result));
    for (const QString &line : output.text.split('\n', Qt::SkipEmptyParts)) {
        QStringList words = line.split(' ');
        const QString kind = words.takeFirst();
        const QString value = words.join(' ');
        deletion.result = result;
        if (kind == "bytes")
            deletion.bytes += value.toLongLong();
        else if (kind == "added")
            deletion.addedPackages << value;
        else if (kind == "kernel")
            deletion.kernels << value;
        else if (kind == "left")
            deletion.leftBehind = value;
    }
}

Deletion visitRun(const RunFolder &folder, const QString &action)
{
    Deletion deletion;
    deletion.bytes = bytesInFolder(folder.path);
    const std::unique_ptr<Host> host = openHost(machineOf(folder));
    for (const QString &result : ownResults(folder)) {
        try {
            visitResult(*host, action, result, deletion);
        } catch (const NoAnswer &) {
            throw; // The machine is there, so another try can still delete the result.
        } catch (const ConnectionError &) {
            deletion.leftBehind = machineOf(folder).host + ':' + result;
        }
    }
    return deletion;
}

// A runner lives a moment past its last record.
bool lockOnceTheRunnerHasGone(RunnerLock &lock)
{
    const QDeadlineTimer patience(std::chrono::seconds(5));
    while (!lock.tryLock()) {
        if (patience.hasExpired())
            return false;
        sleepUnlessStopped(std::chrono::milliseconds(20));
    }
    return true;
}

} // namespace

QString Deletion::text() const
{
    QStringList lines{Tr::tr("Deleting a run removes its log, its settings and its copy of any wheel.")};
    if (!result.isEmpty())
        lines << Tr::tr("It also removes the result in %1, so the result's activation script stops working.")
                     .arg(result);
    if (!addedPackages.isEmpty())
        lines << Tr::tr("The packages that were added to the result are removed too: %1.")
                     .arg(addedPackages.join(", "));
    if (!kernels.isEmpty())
        lines << Tr::tr("The result's Jupyter kernel is removed too.");
    if (!leftBehind.isEmpty())
        lines << Tr::tr("%1 is not removed, because it holds files of yours or cannot be reached.")
                     .arg(leftBehind);
    return lines.join('\n');
}

QJsonObject Deletion::toJson() const
{
    return {{"freed", bytes},
            {"result", nullIfEmpty(result)},
            {"added_packages", QJsonArray::fromStringList(addedPackages)},
            {"kernels", QJsonArray::fromStringList(kernels)},
            {"left_behind", nullIfEmpty(leftBehind)}};
}

Deletion previewDeletion(const RunFolder &folder)
{
    return visitRun(folder, "describe");
}

Deletion deleteRun(const RunFolder &folder)
{
    if (QFileInfo(QFileInfo(folder.path).canonicalPath()) != QFileInfo(runsFolder()))
        throw Error(Tr::tr("%1 is outside the folder where the app keeps its runs, so the app will not "
                           "delete it. Delete it yourself.")
                        .arg(folder.path));
    const RunState run = readRun(folder);
    const bool mayBeWorking = run.state() == State::Interrupted && run.mayBeWorking();
    RunnerLock lock(folder.runnerLock());
    if (run.isRunning() || mayBeWorking || !lockOnceTheRunnerHasGone(lock))
        throw Error(Tr::tr("A step of this run may still be working. Cancel the run first."));
    Deletion deletion = visitRun(folder, "delete");
    // A list of runs may be writing a cache file there during the first try.
    if (!QDir(folder.path).removeRecursively() && !QDir(folder.path).removeRecursively())
        throw Error(Tr::tr("Cannot write in %1. Check its permissions.").arg(folder.path));
    return deletion;
}

} // namespace tfb
