#include "core/runner/start_bundle.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/journal/run_summary.h"
#include "core/planning/bundle_plan.h"
#include "core/recipe/profile.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"

#include <QFileInfo>

namespace tfb {
namespace {

QJsonObject bundleTargetFacts(const Answers &answers, const QString &factsFile)
{
    HostFacts facts =
        factsFile.isEmpty() ? probeBuildMachine(*openHost(answers), answers) : loadHostFacts(factsFile);
    if (facts.arch.isEmpty()) {
        throw Error(Tr::tr(
            "The build machine's architecture is not known, so the app cannot choose packages for it. Run "
            "\"tfbuild probe --json\" on the build machine, and use the output as the facts file."));
    }
    // They change from day to day, and decide nothing that is downloaded.
    facts.diskFreeGib.reset();
    facts.workspaceWritable.reset();
    return facts.toJson();
}

std::optional<RunState> latestBundleRun(const QString &folder)
{
    for (const RunFolder &run : listRuns()) {
        if (summariseRun(run).bundleFolder == folder)
            return readRun(run);
    }
    return std::nullopt;
}

} // namespace

StartedBundle startBundle(const Answers &answers, const QString &folder, const QString &factsFile)
{
    const std::optional<RunState> earlier = latestBundleRun(folder);
    if (const std::optional<Check> stop = bundleFolderStop(folder))
        throw Error(stop->message + ' ' + stop->advice);
    const Answers wanted = answersForBundle(answers);
    const Reuse reuse{.action = Reuse::Action::Bundle,
                      .bundleFolder = folder,
                      .targetFacts = bundleTargetFacts(answers, factsFile)};
    if (!earlier)
        return {startRun(wanted, {}, {}, reuse)};

    const RunFolder run{earlier->folder};
    const bool isSame =
        earlier->reuse.targetFacts == reuse.targetFacts && changesBetween(machineOf(run), wanted).isEmpty();
    if (earlier->isRunning() && !isSame) {
        throw Error(Tr::tr("Run %1 is already downloading a bundle for another build into %2. Wait for that "
                           "run to finish, or cancel it first.")
                        .arg(earlier->id, folder));
    }
    if (!isSame || (!earlier->isRunning() && !earlier->canResume()))
        return {startRun(wanted, {}, {}, reuse)};
    const StartedBundle same{.run = run, .earlierLogSize = QFileInfo(run.log()).size()};
    if (!earlier->isRunning())
        resumeRun(run);
    return same;
}

} // namespace tfb
