#include "core/planning/bundle_plan.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/planning/bundle_steps.h"
#include "core/planning/bundle_supplies.h"
#include "core/planning/bundle_use.h"
#include "core/planning/planning.h"
#include "core/recipe/kit/checks.h"

#include <QFileInfo>

namespace tfb {
namespace {

QString bundleWorkspaceOf(const BundleRequest &request)
{
    return workspacesFolder() + '/' + request.answers.recipe + "-bundle-" + shortHash(request.folder);
}

// The facts are taken for those of the machine that compiles.
Answers withoutScheduler(Answers answers)
{
    answers.scheduler = "none";
    return answers;
}

// Its folder is empty, so that its plan names the channels and addresses that the bundle stands in for.
Inputs bundleTargetOf(const BundleRequest &request)
{
    Inputs target;
    target.answers = withoutScheduler(request.answers);
    target.host = request.target;
    target.workspaceRoot = workspacesFolder();
    target.stepFacts = request.stepFacts;

    // A mirror of an earlier run may lack the ref until this one has fetched it.
    const bool isMirrored = request.stepFacts.contains(mirroredFact(sourceLocation(request.answers)));
    if (isMirrored || !isGitUrl(sourceLocation(request.answers)))
        target.offline = listOfflineFolder(request.folder);
    recipeOf(target.answers).readSources(target);
    if (needsMirror(target.answers) && !isMirrored)
        target.checkout = {};
    target.offline = {.path = request.folder, .exists = true};
    return target;
}

Bundling bundlingFor(const BundleRequest &request)
{
    return bundlingOf(bundleTargetOf(request), request.thisMachine, bundleWorkspaceOf(request) + "/build");
}

QStringList bundleGapsOf(const BundleRequest &request, const Supplies &supplies)
{
    QStringList gaps = supplies.gaps;
    if (const QString names = request.stepFacts.value(uncachedFact, "-"); names != "-")
        gaps << Tr::tr("Bazel cannot reuse anything that it clones with git or downloads without a checksum, "
                       "so the offline build will stop at these repositories: %1. Copy each repository to "
                       "the build machine, and add an --override_repository flag for it to the Bazel flags.")
                    .arg(names);
    if (request.answers.usesSlurm())
        gaps << Tr::tr(
            "The bundle is made for the machine that the facts describe. If Slurm's compute nodes have "
            "different tools or GPUs, make the bundle with a facts file from a compute node.");
    return gaps;
}

Checks checksFrom(Checks checks, Level lowest, const QString &prefix)
{
    checks.removeIf([&](const Check &check) { return check.level < lowest; });
    for (Check &check : checks)
        check.message.prepend(prefix + ' ');
    return checks;
}

Checks thisMachineChecks(const Bundling &bundling, const Supplies &supplies)
{
    Checks checks;
    if (!supplies.repositories.isEmpty())
        checks << programsCheck(bundling.here, {{"git", {}}});
    if (bundling.asksBazel || !supplies.steps.isEmpty()) {
        const CheckGroups groups = groupedChecks(bundling.here);
        checks << (bundling.asksBazel ? groups.tools : Checks()) << groups.own;
    }
    checks = checksFrom(checks, Level::Stop, Tr::tr("On this machine, which makes the bundle:"));
    // They would change the build, to suit a machine that does not do it.
    for (Check &check : checks)
        check.cure.reset();
    return checks;
}

// The last word is that of the checks that the build itself will make.
Checks finishedBundleChecks(const BundleRequest &request)
{
    const std::optional<Bundle> bundle = readBundle(request.folder);
    if (!bundle || bundle->manifest.run != request.runId)
        return {};
    Answers answers = withoutScheduler(request.answers);
    answers.offlineSources = request.folder;
    Checks checks = recipeChecks(gatherInputs(answers, request.target));
    // Going on is what mends a damaged one.
    if (std::ranges::any_of(checks,
                            [](const Check &one) { return one.id == "bundle" && one.level == Level::Stop; }))
        return {};
    return checksFrom(checks, Level::Stop,
                      Tr::tr("The bundle is complete, but a problem would stop the build:"));
}

// The rest of the plan, and the checks, depend on what these steps find.
void planAgainAfterNews(Plan &plan, const StringMap &stepFacts)
{
    for (Stage &stage : plan.stages) {
        for (Step &step : stage.steps) {
            for (const QString &fact : step.yields.keys()) {
                if (fact.startsWith("bundle_") || step.assumptions.contains(fact))
                    step.assumptions[fact] = stepFacts.value(fact, step.assumptions.value(fact));
            }
        }
    }
}

} // namespace

Answers answersForBundle(Answers answers)
{
    for (QString *answer :
         {&answers.host, &answers.sshConfig, &answers.workspaceRoot, &answers.offlineSources,
          &answers.remoteCache, &answers.remoteExecutor, &answers.tokenFile})
        answer->clear();
    return answers;
}

std::optional<Check> bundleFolderStop(const QString &folder)
{
    const auto stop = [](const QString &message) {
        return Check{"bundle-folder", Level::Stop, Tr::tr("Bundle"), message,
                     Tr::tr("Choose a folder that is new or empty, or that holds only an earlier bundle.")};
    };
    QFileInfo nearest(folder);
    while (!nearest.exists() && !nearest.isSymLink())
        nearest.setFile(nearest.path());
    if (!nearest.isDir())
        return stop(Tr::tr("%1 is not a folder.").arg(nearest.filePath()));
    if (!nearest.isWritable() || !nearest.isReadable())
        return stop(Tr::tr("You have no permission to write in %1.").arg(nearest.filePath()));
    if (const std::optional<Bundle> bundle = readBundle(folder);
        bundle && !bundle->problem.isEmpty() && !bundle->manifest.isFinished)
        return stop(Tr::tr("The bundle in %1 cannot be used.").arg(folder) + ' ' + bundle->problem);
    if (const QStringList others = filesBesideBundle(folder); !others.isEmpty())
        return stop(
            Tr::tr("%1 contains files that the app did not make: %2.").arg(folder, someNamesOf(others)));
    return std::nullopt;
}

Checks bundlingChecks(const BundleRequest &request)
{
    if (const std::optional<Check> stop = bundleFolderStop(request.folder))
        return {*stop};
    Inputs online = bundleTargetOf(request);
    online.offline = {};
    Checks checks = checksFrom(recipeChecks(online), Level::Warn, Tr::tr("For the build machine:"));
    if (firstStop(checks) != nullptr)
        return checks;

    const Bundling bundling = bundlingFor(request);
    const Supplies supplies = suppliesFor(bundling);
    checks << thisMachineChecks(bundling, supplies);
    if (const QStringList gaps = bundleGapsOf(request, supplies); !gaps.isEmpty())
        checks << Check{"bundle-gaps", Level::Warn, Tr::tr("Limits of the bundle"), gaps.join(' ')};
    return checks << finishedBundleChecks(request);
}

Plan bundlingPlan(const BundleRequest &request)
{
    const Bundling bundling = bundlingFor(request);
    const Supplies supplies = suppliesFor(bundling);
    const QStringList gaps = bundleGapsOf(request, supplies);
    const BundleSteps make(bundling, bundleWorkspaceOf(request));

    QList<Step> downloads;
    for (const RepositorySupply &repository : supplies.repositories)
        downloads << make.mirror(repository);
    downloads << make.askBuildTools(supplies) << make.programs() << make.packages(supplies);
    const QJsonObject description{
        {"run", request.runId},
        {"made_for", toJsonObject(bundlePurpose(bundling.target, recipeSetup(bundling.target)))},
        {"gaps", QJsonArray::fromStringList(gaps)}};

    Plan plan;
    plan.workspace = bundleWorkspaceOf(request);
    plan.stages = {{"env", {make.provideTools(), make.begin()}},
                   {"download", downloads},
                   {"verify", {make.seal(description), make.clearUp()}}};
    plan.stages.removeIf([](const Stage &stage) { return stage.steps.isEmpty(); });
    make.addMicromambaIfNeeded(plan);
    planAgainAfterNews(plan, request.stepFacts);
    // The folder may be on a stick that has been elsewhere since, so a resume looks at all of it again.
    plan.stages.first().steps.first().isUndoneByCleanup = true;
    if (bundling.asksBazel) {
        const Plan build = recipePlan(bundling.here);
        plan.bazelOutputBase = build.bazelOutputBase;
        plan.cleanup = build.cleanup;
    }
    plan.claim =
        (QStringList{Tr::tr("The bundle is in %1. Nothing has been built from it yet.").arg(request.folder),
                     Tr::tr("Copy that folder to the build machine. Then build with the same settings, and "
                            "choose the copied folder as the offline sources (offline_sources).")}
         + gaps)
            .join('\n');
    return plan;
}

} // namespace tfb
