#include "core/base/tr.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/zentf/stages.h"

namespace tfb::zentf {
namespace {

Step linkPackages(const Inputs &inputs, const Choices &choices, const QString &from,
                  const QStringList &without)
{
    Step step = helperStep(inputs, resultSetup(choices), {"link_packages.py"},
                           QStringList{from, "--without"} + without);
    step.id = "link-packages";
    step.title = Tr::tr("Add the already installed packages to the new environment");
    return step;
}

// The settings travel inside the wheel, so that they hold in a notebook or an editor, which source no script.
QList<Step> installPlugin(const Inputs &inputs, const Choices &choices)
{
    const Setup result = resultSetup(choices);
    const Plugin &plugin = choices.plugin;
    const QStringList helpers = QStringList{"finish_wheel.py"} + plugin.guards;
    QStringList arguments{choices.wheelFolder(), choices.resultWheels(), "--set"};
    arguments << assignments(plugin.activation) << assignments(plugin.safeSettings);
    for (const QString &guard : plugin.guards)
        arguments << "--guard" << choices.inWorkspace("helpers/" + guard);
    Step finish = helperStep(inputs, result, helpers, arguments);
    finish.id = "finish-wheel";
    finish.title = Tr::tr("Add the safe settings to the Python package");
    const Step install = installWheelStep(inputs, result, {}, tensorFlowRequirements(choices));
    return {finish, limitedForTensorFlow(choices, install)};
}

Step downloadPublishedWheel(const Inputs &inputs, const Choices &choices)
{
    const QStringList download{resultSetup(choices).pythonProgram(),
                               "-m",
                               "pip",
                               "download",
                               "--progress-bar=off",
                               "--no-deps",
                               "--dest",
                               choices.wheelFolder(),
                               "zentf==" + choices.tensorflow.toString() + ".*"};
    Step step = basicStep(inputs, choices, "download-wheel", Tr::tr("Download the ready-made package"),
                          inEmptyFolder(choices.wheelFolder(), download + pipIndexOptions(inputs)));
    step.command.downloads = true;
    return step;
}

// The old packages keep their files, and the copies get scripts of their own.
QList<Step> copyOldPackages(const Inputs &inputs, const Choices &choices)
{
    QList<Step> steps;
    for (const QString &interface : packagedInterfaces(inputs.answers)) {
        steps << basicStep(inputs, choices, interface + "-copy",
                           Tr::tr("Copy the %1 package").arg(interfaceName(interface)),
                           inlineScript("copy_old_package",
                                        {inputs.reuse.oldPackages[interface], choices.package(interface)}))
              << everydayCaseStep(inputs, choices, interface);
    }
    return steps;
}

} // namespace

QStringList tensorFlowRequirements(const Choices &choices)
{
    QStringList requirements{"tensorflow==" + choices.tensorflow.toString()};
    if (choices.tensorflow < toolTables().firstTensorFlowForNumpy2)
        requirements << "keras<" + toolTables().firstKerasForNumpy2.toString();
    return requirements;
}

QList<Step> resultSteps(const Inputs &inputs, const Choices &choices)
{
    QList<Step> steps = resultEnvironmentSteps(inputs, choices, choices.condaGcc);
    steps << linkPackages(inputs, choices, choices.environment, {});
    if (!inputs.answers.fromSource())
        return steps << downloadPublishedWheel(inputs, choices) << installPlugin(inputs, choices);
    return optionsOf(inputs).wants("python") ? steps << installPlugin(inputs, choices) : steps;
}

Stage mendStage(const Inputs &inputs, const Choices &choices)
{
    const Reuse &old = inputs.reuse;
    QList<Step> steps = resultEnvironmentSteps(inputs, choices, choices.condaGcc);
    const Step install = pipInstallStep(inputs, resultSetup(choices), "install-tensorflow",
                                        Tr::tr("Install TensorFlow"), tensorFlowRequirements(choices));
    // The packages that the user added come along. The NumPy that zentf pinned does not.
    steps << linkPackages(inputs, choices, old.oldEnvironment, {choices.plugin.package, "numpy", "ml_dtypes"})
          << limitedForTensorFlow(choices, install);
    if (optionsOf(inputs).wants("python")) {
        steps << (inputs.answers.fromSource()
                      ? basicStep(inputs, choices, "take-wheel",
                                  Tr::tr("Reuse the Python package that the earlier run built"),
                                  inEmptyFolder(choices.wheelFolder(),
                                                {"install", "-Dt", choices.wheelFolder(), old.wheel}))
                      : downloadPublishedWheel(inputs, choices))
              << installPlugin(inputs, choices);
    }
    return {"build", steps << copyOldPackages(inputs, choices)};
}

Step replaceOldScripts(const Inputs &inputs, const Choices &choices)
{
    const Reuse &old = inputs.reuse;
    QStringList argv = inlineScript("replace_old_scripts", {});
    for (const QString &path : old.oldScripts)
        argv << choices.result + "/activate.sh" << path << old.oldEnvironment;
    for (auto package = old.oldPackages.begin(); package != old.oldPackages.end(); ++package)
        argv << choices.package(package.key()) + "/activate.sh" << package.value() + "/activate.sh"
             << "export";
    return basicStep(inputs, choices, "replace-old-scripts", Tr::tr("Replace the earlier activation scripts"),
                     argv);
}

} // namespace tfb::zentf
