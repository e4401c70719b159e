#include "core/recipes/zentf/supplies.h"

#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/offline.h"
#include "core/recipes/zentf/stages.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

void addBackendClones(const Bundling &bundling, Supplies &supplies)
{
    Inputs withMirrors = bundling.here;
    withMirrors.offline = bundling.target.offline;
    for (const QString &url : tables().clones.values() + tables().submodules.values()) {
        supplies.repositories.append({.location = url});
        withMirrors.offline.gitMirrors << mirrorNameOf(url);
    }
    // Bazel has just unpacked ZenDNN here, so a pin that a mirror lacks is found while there is internet.
    supplies.steps << redirectClonesStep(withMirrors, choose(bundling.here));
}

void addMavenRepository(const Bundling &bundling, Supplies &supplies)
{
    const Inputs &here = bundling.here;
    const Choices choices = choose(here);
    const QString &source = optionsOf(here).javaSource;
    if (choices.java.mayBuild() && source.isEmpty())
        supplies.repositories.append({.location = tables().javaUpstream});
    else if (choices.java.mayBuild())
        supplies.gaps << Tr::tr("Your own source of TensorFlow-Java is not in the bundle. Copy %1 to the "
                                "other machine too.")
                             .arg(source);

    // Otherwise these have run already, as they come before the compile.
    if (!bundling.asksBazel)
        supplies.steps << environmentStage(here, choices).steps << tensorFlowJavaSteps(here, choices);
    const QString copy = choices.inWorkspace("portable-maven");
    Step tidy = helperStep(here, choices, {"portable_maven.py"}, {choices.mavenRepository(), copy});
    tidy.id = "portable-maven";
    tidy.title = Tr::tr("Collect what Maven has downloaded");
    supplies.steps << tidy;
    supplies.keptFolders["maven"] = copy;
}

} // namespace

Supplies bundleSupplies(const Bundling &bundling)
{
    const Inputs &target = bundling.target;
    Supplies supplies;
    if (bundling.asksBazel && buildsBackendOffline(target, choose(target)))
        addBackendClones(bundling, supplies);
    if (optionsOf(target).wants("java"))
        addMavenRepository(bundling, supplies);
    if (!optionsOf(target).model.isEmpty())
        supplies.gaps << Tr::tr("Your model is not in the bundle. Copy %1 to the other machine too.")
                             .arg(optionsOf(target).model);
    return supplies;
}

} // namespace tfb::zentf
