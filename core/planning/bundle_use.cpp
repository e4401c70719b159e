#include "core/planning/bundle_use.h"

#include "core/base/tr.h"
#include "core/recipe/kit/cache_flags.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/steps.h"

namespace tfb {
namespace {

QString bundleRepairAdvice()
{
    return Tr::tr("Copy the bundle here again. If the original is damaged too, run \"tfbuild bundle\" again "
                  "with the original folder. Only the files that the bundle lacks will be downloaded.");
}

Check bundleFilesCheck(const QString &folder, const Bundle &bundle)
{
    const auto stop = [&](const QString &problem, const QString &advice) {
        return Check{"bundle", Level::Stop, Tr::tr("Bundle"),
                     Tr::tr("The bundle in %1 cannot be used.").arg(folder) + ' ' + problem, advice};
    };
    if (!bundle.problem.isEmpty())
        return stop(bundle.problem,
                    Tr::tr("Copy the bundle here again, or make a new bundle with this version of the app."));
    if (!bundle.manifest.isFinished)
        return stop(Tr::tr("The bundle is not finished."),
                    Tr::tr("Run the same \"tfbuild bundle\" command again. The download will continue from "
                           "where it stopped."));
    QStringList problems;
    if (!bundle.missing.isEmpty())
        problems << Tr::tr("Missing: %1.").arg(someNamesOf(bundle.missing));
    if (!bundle.damaged.isEmpty())
        problems << Tr::tr("Damaged or unreadable: %1.").arg(someNamesOf(bundle.damaged));
    if (!problems.isEmpty())
        return stop(problems.join(' '), bundleRepairAdvice());
    return {"bundle", Level::Ok, Tr::tr("Bundle"),
            Tr::tr("Every file in %1 matches its checksum.").arg(folder)};
}

Checks bundlePurposeChecks(const StringMap &madeFor, const StringMap &wanted)
{
    QStringList differences;
    Level level = Level::Warn;
    for (auto choice = wanted.begin(); choice != wanted.end(); ++choice) {
        const QString made = madeFor[choice.key()];
        const bool isCompatibleGlibc = choice.key() == "glibc" && findVersion(made) <= findVersion(*choice);
        if (choice->isEmpty() || made.isEmpty() || made == *choice || isCompatibleGlibc)
            continue;
        differences << Tr::tr("its %1 is %2 instead of %3").arg(choice.key(), made, *choice);
        // No package of it can be installed. With other differences, it may still hold all that is needed.
        if (choice.key() == "arch")
            level = Level::Stop;
    }
    if (differences.isEmpty())
        return {};
    return {{"bundle-purpose", level, Tr::tr("Bundle"),
             Tr::tr("The bundle was made for another build: %1.").arg(differences.join("; ")),
             Tr::tr("Make a new bundle for these settings. Run this command on the build machine to get the "
                    "facts file for the new bundle."),
             "tfbuild probe --json > facts.json"}};
}

} // namespace

QString someNamesOf(const QStringList &names)
{
    constexpr qsizetype mostShown = 8;
    const QString shown = names.mid(0, mostShown).join(", ");
    return names.size() > mostShown ? Tr::tr("%1 and %2 more").arg(shown).arg(names.size() - mostShown)
                                    : shown;
}

StringMap bundlePurpose(const Inputs &inputs, const Setup &setup)
{
    const Answers &answers = inputs.answers;
    return {{"recipe", answers.recipe},
            {"route", answers.practice ? "practice" : answers.route},
            {"tensorflow", setup.tensorflow.toString()},
            {"python", setup.python.toString()},
            {"environment", setup.conda.isEmpty() ? "venv" : "conda"},
            {"arch", inputs.host.arch},
            {"glibc", inputs.host.glibc.toString()}};
}

Checks bundleChecks(const Inputs &inputs, const Setup &setup)
{
    const std::optional<Bundle> &bundle = inputs.offline.bundle;
    if (!bundle || inputs.onlyVerifies())
        return {};
    Checks checks{bundleFilesCheck(inputs.offline.path, *bundle)};
    checks << bundlePurposeChecks(bundle->manifest.madeFor, bundlePurpose(inputs, setup));
    if (!bundle->manifest.gaps.isEmpty())
        checks << Check{"bundle-gaps", Level::Warn, Tr::tr("Limits of the bundle"),
                        bundle->manifest.gaps.join(' ')};
    return checks;
}

Step copyDownloadsStep(const Inputs &inputs, const Setup &setup, const QString &folder, const QString &cache)
{
    const QString downloads = folder + '/' + bazelDownloadsName;
    Step step =
        basicStep(inputs, setup, "copy-downloads", Tr::tr("Copy the bundle's downloads into Bazel's cache"),
                  inlineScript("copy_downloads", {downloads, cache}));
    step.onlyIfExists = downloads;
    return step;
}

void addBundleSteps(Plan &plan, const Inputs &inputs, const Setup &setup)
{
    const OfflineFolder &offline = inputs.offline;
    if (!offline.bundle || inputs.onlyVerifies())
        return;
    // The checks have seen the bundle too, but not the copy that a host or an exported script has.
    Step check = hostScriptStep(inputs, setup, "check-bundle", Tr::tr("Check the bundle's files"),
                                "check_bundle.sh", {offline.path});
    check.alarms = {{"bundle", "^STOP: (.*)", {}, bundleRepairAdvice()}};
    QList<Step> steps{check};
    if (offline.folders.contains("conda"))
        steps << basicStep(inputs, setup, "link-channel", Tr::tr("Link to the bundle's conda channel"),
                           {"ln", "-sfnT", offline.pathOf("conda"), condaChannel(inputs, setup)});
    if (offline.hasBazelDownloads() && inputs.compiles())
        steps << copyDownloadsStep(inputs, setup, offline.path, bundledDownloadsCache(setup));
    plan.stages.first().steps = steps + plan.stages.first().steps;
}

} // namespace tfb
