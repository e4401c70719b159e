#include "core/recipe/kit/delivery.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/recipe/kit/activation.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/tool_tables.h"

namespace tfb {
namespace {

using Action = Reuse::Action;

Step describeEnvironment(const Inputs &inputs, const Setup &setup, const Plan &plan, bool isActivated)
{
    const QStringList helpers{"describe_environment.py", "claims.py"};
    Step step = isActivated ? proofStep(inputs, setup, {}, {}, helpers, {plan.packageList})
                            : helperStep(inputs, resultSetup(setup), helpers, {plan.packageList});
    step.id = "describe-environment";
    step.isHeavy = true;
    step.title = Tr::tr("Start Python, and list its packages");
    step.evidence = {claim("start", Tr::tr("Python starts without errors"),
                           Tr::tr("Python prints an error when it starts."),
                           Tr::tr("A .pth file or sitecustomize.py causes the error. Start that Python "
                                  "yourself to see which file is at fault, then fix or remove the file."))};
    return step;
}

Step undoStep(const Inputs &inputs, const Setup &setup, const QString &action, const QString &title)
{
    Step step = helperStep(inputs, setup, {"undo.py"}, {".tfbuild-undo-" + inputs.runId, action});
    step.id = action + "-packages";
    step.title = title;
    return step;
}

// The snapshot stays until the proof has passed. However else the run ends, its clean-up goes back to it.
Stage installStage(const Inputs &inputs, const Setup &setup, const Plan &plan)
{
    Step save = undoStep(inputs, setup, "save", Tr::tr("Save the environment's current state"));
    save.isUndoneByCleanup = true;
    Step install = helperStep(inputs, setup, {"install_result.py"},
                              QStringList{inputs.reuse.result} + plan.installArguments);
    install.id = "install-result";
    install.title = Tr::tr("Install the result");
    install.command.downloads = true;
    install.alarms = {{"install-refused", "^STOP: (.*)",
                       Tr::tr("The result is not compatible with this environment."),
                       Tr::tr("Your environment is as it was before this run.")}};
    return {"build", {save, withVersionLimits(install, installerLimits(inputs.answers))}};
}

Step relocateStep(const Inputs &inputs, const Setup &setup, const Delivery &delivery)
{
    const QString arch = delivery.architecture.isEmpty() ? inputs.host.arch : delivery.architecture;
    Step step =
        hostScriptStep(inputs, setup, "relocate", Tr::tr("Set up the result in this folder"), "relocate.sh",
                       {setup.result, setup.python.toString(), arch, inputs.reuse.oldEnvironment});
    step.alarms = {{"relocate", "^STOP: (.*)"}};
    return step;
}

Step writeScripts(const Inputs &inputs, const Setup &setup, const QList<PlanFile> &scripts)
{
    Step step = basicStep(inputs, setup, "activation-script", Tr::tr("Write the activation script"), {"ls"});
    step.files = scripts;
    for (const PlanFile &script : scripts)
        step.command.argv << script.path;
    return step;
}

// An archive whose proof has failed must not leave scripts that look ready to use.
Step withdrawScripts(const Inputs &inputs, const Setup &setup, const QList<PlanFile> &scripts)
{
    Step step = basicStep(inputs, setup, "withdraw-scripts",
                          Tr::tr("Remove the activation script unless the result was verified"),
                          inlineScript("withdraw_scripts", {setup.seal()}));
    for (const PlanFile &script : scripts)
        step.command.argv << script.path;
    return step;
}

} // namespace

QStringList installerLimits(const Answers &answers)
{
    QStringList arguments;
    for (const QString &limit : versionLimitsFor(tensorFlowVersion(answers.tensorflow)))
        arguments << "--require=" + limit;
    return arguments;
}

Setup resultSetup(const Setup &setup)
{
    Setup result = setup;
    result.environment = setup.result + "/env";
    result.condaGcc = false;
    return result;
}

QList<Step> resultEnvironmentSteps(const Inputs &inputs, const Setup &setup, bool needsOwnLibstdcxx,
                                   QStringList condaPackages)
{
    const Setup result = resultSetup(setup);
    const bool getsLibstdcxx = needsOwnLibstdcxx && !setup.conda.isEmpty();
    if (getsLibstdcxx && condaPackages.filter("libstdcxx").isEmpty())
        condaPackages << "libstdcxx-ng";
    Step create = createEnvironment(inputs, result, condaPackages);
    create.id = "fresh-env";
    create.title = Tr::tr("Create the result's own environment");
    create.needsNothingBuilt = true;
    create.stamp = {};
    create.writesStamp = false;
    if (!getsLibstdcxx)
        return {create};
    Step hook =
        basicStep(inputs, result, "own-libstdcxx", Tr::tr("Make Python load the environment's C++ library"),
                  {"ls", result.environment + "/lib/libstdc++.so.6"});
    hook.files = {ownLibstdcxx(result)};
    return {create, hook};
}

Step shareFilesStep(const Inputs &inputs, const Setup &setup, const QString &folder, const QString &like)
{
    Step step =
        helperStep(inputs, setup, {"share_files.py"}, {folder, resultsFolder(inputs), "--like", like});
    step.id = "share-files";
    step.title = Tr::tr("Save space by sharing files with earlier results");
    return step;
}

Step proofStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QStringList &helpers, const QStringList &arguments)
{
    Step step = helperStep(inputs, setup, helpers, arguments);
    step.id = id;
    step.title = title;
    step.command.argv =
        inlineScript("activated_python", {pythonActivationPath(inputs, setup)}) + step.command.argv.mid(1);
    step.command.env["TFBUILD_PROVING"] = "1";
    // Whatever makes it right must come from the script.
    step.command.env.remove("PATH");
    step.command.env.remove("PYTHONNOUSERSITE");
    return step;
}

void addDelivery(Plan &plan, const Inputs &inputs, const Setup &setup, const Delivery &delivery)
{
    const Action action = inputs.reuse.action;
    const bool hasFolder = inputs.existingPackage.isEmpty();
    const bool hasEnvironment = hasFolder && delivery.packageList.isEmpty();
    const bool ownsEnvironment = hasEnvironment && inputs.existingPython.isEmpty();
    if (hasFolder) {
        plan.result = setup.result;
        plan.packageList = delivery.packageList;
    }
    if (hasEnvironment) {
        plan.python = provenPython(inputs, setup);
        plan.packageList = setup.inWorkspace("packages.txt");
    }
    if (delivery.isForPython)
        plan.artifacts["activate"] = pythonActivationPath(inputs, setup);
    if (!delivery.installArguments.isEmpty()) {
        plan.installArguments = delivery.installArguments;
        plan.installArguments << "--keras-for-numpy-2=" + toolTables().firstKerasForNumpy2.toString();
        for (const QString &option : pipIndexOptions(inputs))
            plan.installArguments << "--option=" + option;
    }

    QList<Step> steps = delivery.preparation;
    if (action == Action::Install) {
        plan.stages << installStage(inputs, setup, plan);
        plan.cleanup << undoStep(inputs, setup, "restore",
                                 Tr::tr("Restore the environment unless the result was verified"));
    } else if (action == Action::Unpack) {
        steps.prepend(relocateStep(inputs, setup, delivery));
        plan.cleanup << withdrawScripts(inputs, setup, delivery.scripts);
    } else if (ownsEnvironment && action != Action::Prove) {
        steps << shareFilesStep(inputs, resultSetup(setup), setup.result, ".");
    }
    if (action != Action::Prove && !delivery.scripts.isEmpty())
        steps << writeScripts(inputs, setup, delivery.scripts);
    if (hasEnvironment)
        steps << describeEnvironment(inputs, setup, plan, delivery.isForPython);
    for (Step proof : delivery.proofs) {
        // One that demands no evidence only prepares another.
        proof.isHeavy = !proof.evidence.isEmpty();
        steps << proof;
    }
    if (action == Action::Install)
        steps << undoStep(inputs, setup, "keep", Tr::tr("Keep the changes to the environment"));
    if (hasFolder && action != Action::Prove)
        steps << hostScriptStep(inputs, setup, "hand-over", Tr::tr("Mark the result as ready to use"),
                                "result.sh", {"seal", setup.result, plan.packageList});
    plan.stages.append({"verify", steps});
}

} // namespace tfb
