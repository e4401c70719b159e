#include "core/run/history.h"

#include "core/model/error.h"
#include "core/model/paths.h"
#include "core/model/profile.h"
#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/model/version.h"
#include "core/run/launcher.h"
#include "core/run/runner_lock.h"

#include <QDeadlineTimer>
#include <QDirIterator>
#include <QThread>

namespace tfb {

static QList<Difference> differencesIn(const QString &group, const Details &first, const Details &second)
{
    QList<Difference> all;
    for (const auto &detail : first)
        all.append({group, detail.first, detail.second, {}});
    for (const auto &detail : second) {
        if (const auto same = std::ranges::find(all, detail.first, &Difference::name); same != all.end())
            same->second = detail.second;
        else
            all.append({group, detail.first, {}, detail.second});
    }
    all.removeIf([](const Difference &one) { return one.first == one.second; });
    return all;
}

// The answers that decide how much work a build is.
static QStringList workOf(const Answers &answers)
{
    return QStringList{answers.recipe, answers.host,
                       series(parseTensorFlowVersion(answers.tensorflow)).toString(),
                       answers.practice ? "practice" : answers.route, answers.benchmark ? "benchmark" : ""}
           + answers.interfaces;
}

Answers repeatingAnswers(const RunState &run)
{
    Answers answers = loadProfile(RunFolder{run.folder}.profile());
    if (!run.source["commit"].isEmpty())
        answers.ref = run.source["commit"];
    return answers;
}

RunFolder repeatRun(const RunFolder &folder)
{
    const RunState run = readRun(folder);
    return startRun(repeatingAnswers(run), run.existingPython, run.existingPackage);
}

QString Difference::groupTitle() const
{
    return StringMap{{"answers", Tr::tr("Answers")},
                     {"machine", Tr::tr("Machine")},
                     {"tools", Tr::tr("Tools")},
                     {"source", Tr::tr("Source")},
                     {"outcome", Tr::tr("Outcome")}}
        .value(group);
}

QList<Difference> compareRuns(const RunState &first, const RunState &second)
{
    QList<Difference> differences;
    const std::optional<Answers> before = answersOf(first);
    const std::optional<Answers> after = answersOf(second);
    if (before && after) {
        for (const ProfileChange &change : changesBetween(*before, *after))
            differences.append({"answers", change.key, change.from, change.to});
    } else {
        const QString unreadable = Tr::tr("It cannot be read.");
        differences.append(
            {"answers", Tr::tr("Profile"), before ? QString() : unreadable, after ? QString() : unreadable});
    }
    for (const auto &[group, details] :
         {std::pair("machine", &machineDetails), std::pair("tools", &toolDetails),
          std::pair("source", &sourceDetails), std::pair("outcome", &outcomeDetails)})
        differences += differencesIn(group, details(first), details(second));
    return differences;
}

QString earlierTimesText(const Answers &answers)
{
    constexpr qsizetype mostRuns = 10;
    QList<qint64> times;
    for (const RunFolder &folder : listRuns()) {
        if (times.size() == mostRuns || workOf(machineOf(folder)) != workOf(answers))
            continue;
        if (const RunState run = readRun(folder); run.state() == State::Succeeded && !run.onlyVerifies())
            times << run.elapsedMilliseconds();
    }
    if (times.isEmpty())
        return {};
    if (times.size() == 1)
        return Tr::tr("The last build like this took %1.").arg(durationText(times.first()));
    // A first build and a rebuild differ too much for an average to mean anything.
    return Tr::tr("The last %1 builds like this took from %2 to %3.")
        .arg(QString::number(times.size()), durationText(std::ranges::min(times)),
             durationText(std::ranges::max(times)));
}

qint64 bytesOnDisk(const RunFolder &folder)
{
    qint64 bytes = 0;
    for (QDirIterator walk(folder.path, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                           QDirIterator::Subdirectories);
         walk.hasNext();)
        bytes += walk.nextFileInfo().size();
    return bytes;
}

qint64 deleteRun(const RunFolder &folder)
{
    if (QFileInfo(QFileInfo(folder.path).canonicalPath()) != QFileInfo(runsFolder()))
        throw Error(Tr::tr("%1 is not in the app's folder of runs. Delete it yourself.").arg(folder.path));
    const RunState run = readRun(folder);
    const bool mayBeWorking =
        run.state() == State::Interrupted && !run.steps.isEmpty() && run.steps.last().state == State::Running;
    // A runner lives a moment past its last record.
    RunnerLock lock(folder.runnerLock());
    for (const QDeadlineTimer patience(5000); run.isRunning() || mayBeWorking || !lock.tryLock();
         QThread::msleep(20)) {
        if (run.isRunning() || mayBeWorking || patience.hasExpired())
            throw Error(Tr::tr("A step of this run may still be working. Cancel the run first."));
    }
    const qint64 bytes = bytesOnDisk(folder);
    if (!QDir(folder.path).removeRecursively())
        throw Error(Tr::tr("Cannot write in %1. Check its permissions.").arg(folder.path));
    return bytes;
}

} // namespace tfb
