#include "core/recipes/cpu/lite_sources.h"

#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/cpu/lite.h"

#include <QRegularExpression>

namespace tfb::cpu {
namespace {

const char *const bundledSources = "lite-sources";

bool takesOfflineSources(const Inputs &inputs)
{
    // The stand-in downloads nothing.
    return inputs.offline.isUsed() && !inputs.answers.practice;
}

QList<LiteDependency> dependenciesOf(const Choices &choices)
{
    QList<LiteDependency> needed = tables().liteDependencies;
    needed.removeIf([&](const LiteDependency &one) {
        return choices.tensorflow < one.firstRelease
               || (!one.arch.isEmpty() && one.arch != choices.target.processor.arch);
    });
    return needed;
}

// As git names a clone, or as an archive unpacks: XNNPACK, XNNPACK.git, XNNPACK-dc684a5. Empty if there is
// none.
QString offlineFolderOf(const OfflineFolder &offline, const LiteDependency &dependency)
{
    if (offline.folders.contains(bundledSources))
        return offline.pathOf(bundledSources) + '/' + dependency.name;
    const QRegularExpression pattern(
        QString(R"(^(%1|%2)(\.git|-.+)?$)").arg(dependency.name, dependency.repository),
        QRegularExpression::CaseInsensitiveOption);
    const QStringList found = offline.folders.filter(pattern);
    return found.isEmpty() ? QString() : offline.pathOf(found.first());
}

Step copyDependencies(const Inputs &inputs, const Choices &choices, const QString &into,
                      const StringMap &origins)
{
    Step step = helperStep(inputs, choices, {"lite_sources.py"},
                           QStringList{choices.sourceCopy(), into} + assignments(origins));
    step.id = "copy-dependencies";
    step.title = Tr::tr("Copy TensorFlow Lite's dependencies");
    step.alarms = {{"offline", "^STOP: (.*)"}};
    return step;
}

} // namespace

Checks liteSourceChecks(const Inputs &inputs, const Choices &choices)
{
    const OfflineFolder &offline = inputs.offline;
    const QString title = Tr::tr("Offline sources");
    if (!takesOfflineSources(inputs))
        return {};
    if (!offline.exists)
        return {{"offline", Level::Stop, title, Tr::tr("There is no folder %1.").arg(offline.path),
                 Tr::tr("Correct the path of the offline sources folder, or leave that setting empty "
                        "(offline_sources).")}};
    QStringList missing;
    for (const LiteDependency &dependency : dependenciesOf(choices)) {
        if (offlineFolderOf(offline, dependency).isEmpty())
            missing << dependency.repository;
    }
    if (missing.isEmpty())
        return {{"offline", Level::Ok, title,
                 Tr::tr("%1 has a folder for each dependency, so CMake will download nothing.")
                     .arg(offline.path)}};
    return {{"offline", Level::Stop, title,
             Tr::tr("%1 has no folder for these dependencies of TensorFlow Lite: %2.")
                 .arg(offline.path, missing.join(", ")),
             Tr::tr("Put a git clone of each dependency in that folder, or run \"tfbuild bundle\" on a "
                    "machine with internet access to fill the folder.")}};
}

QList<Step> liteSourceSteps(const Inputs &inputs, const Choices &choices)
{
    if (!takesOfflineSources(inputs))
        return {};
    StringMap origins;
    for (const LiteDependency &dependency : dependenciesOf(choices))
        origins[dependency.name] = offlineFolderOf(inputs.offline, dependency);
    return {copyDependencies(inputs, choices, choices.inWorkspace("dependencies"), origins)};
}

QStringList liteSourceOptions(const Inputs &inputs, const Choices &choices)
{
    if (!takesOfflineSources(inputs))
        return {};
    QStringList options{"-DFETCHCONTENT_FULLY_DISCONNECTED=ON"};
    for (const LiteDependency &dependency : dependenciesOf(choices)) {
        for (const QString &variable : dependency.variables)
            options << "-D" + variable + '=' + choices.inWorkspace("dependencies/" + dependency.name);
    }
    return options;
}

Supplies liteSupplies(const Bundling &bundling)
{
    const Inputs &here = bundling.here;
    if (here.answers.practice)
        return {};
    const Choices choices = choose(here);
    Supplies supplies;
    for (const Stage &stage : liteBuildStages(here, choices)) {
        if (stage.id != "build")
            supplies.steps << stage.steps;
    }
    StringMap origins;
    for (const LiteDependency &dependency : dependenciesOf(choices))
        origins[dependency.name] = liteBuildFolder(choices) + '/' + dependency.downloadedTo;
    const QString collected = choices.inWorkspace(bundledSources);
    supplies.steps << copyDependencies(here, choices, collected, origins);
    supplies.steps.last().command.argv << "--as-they-are";
    supplies.keptFolders[bundledSources] = collected;
    return supplies;
}

} // namespace tfb::cpu
