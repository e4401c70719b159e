#include "core/base/tr.h"
#include "core/recipe/kit/activation.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/suite.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/power9/choices.h"

namespace tfb::power9 {
namespace {

Step proof(const Inputs &inputs, const Setup &result)
{
    Step step = suiteStep(inputs, result);
    if (inputs.answers.practice) {
        step = proofStep(inputs, result, "prove", Tr::tr("Run the practice project"),
                         {"verify_stand_in.py", "claims.py"}, {"--tensorflow", "2.21.0"});
        step.evidence = {claim("numbers", Tr::tr("The compiled code ran"),
                               Tr::tr("The practice project computes a wrong sum."),
                               Tr::tr("Build again without extra flags."))};
    }
    step.evidence.prepend(importsTensorFlow(result));
    if (inputs.answers.practice)
        step.evidence.first().title = Tr::tr("The practice project can be imported");
    step.yields = {{"tensorflow", "^PASS tensorflow: (.*)"}};
    return step;
}

// What the conda package depends on.
QStringList packageRequirements(const Answers &answers)
{
    return answers.practice ? condaRequirements(answers)
                            : tables().requirements + QStringList{tables().keras};
}

QList<Step> packagingSteps(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    const QString recipe = choices.result + "/conda-recipe";
    const QString module = answers.practice ? "tfbuild_practice_power9" : "tensorflow";
    Step write = helperStep(inputs, choices, {"conda_recipe.py"},
                            QStringList{choices.resultWheels(), recipe, "--name", condaPackageName(answers),
                                        "--module", module, "--python", choices.python.toString(), "--run"}
                                + packageRequirements(answers));
    write = limitedForTensorFlow(choices, write);
    write.id = "conda-recipe";
    write.title = Tr::tr("Write a conda recipe for the wheel");
    if (!optionsOf(answers).condaPackage)
        return {write};

    const QString tools = choices.inWorkspace("tools/conda-build");
    Step build = basicStep(
        inputs, choices, "conda-build", Tr::tr("Build, install and test the conda package"),
        {tools + "/bin/conda-build", recipe, "--output-folder", choices.result + "/channel", "--croot",
         choices.inWorkspace("conda-work"), "--python", choices.python.toString(), "--no-anaconda-upload",
         "--zstd-compression-level=3", "--override-channels", "--channel", condaChannel(inputs, choices)});
    build.command.downloads = true;
    build.evidence = {{"conda-package",
                       Tr::tr("conda package"),
                       R"(^TEST END: .*/([^/]+)$)",
                       {},
                       Tr::tr("conda-build did not test a package."),
                       Tr::tr("Read conda-build's output in the log.")}};
    return QList<Step>{write} << condaStep(inputs, choices, "install-conda-build",
                                           Tr::tr("Install conda-build"), tools, {"conda-build"})
                              << build;
}

} // namespace

QStringList condaRequirements(const Answers &answers)
{
    return answers.practice ? QStringList{"numpy", "libstdcxx-ng"}
                            : QStringList(tables().requirements).replaceInStrings(" ", "");
}

Supplies bundleSupplies(const Inputs &inputs, const Choices &choices)
{
    if (!inputs.compiles())
        return {};
    Supplies supplies;
    if (optionsOf(inputs).condaPackage) {
        // conda-build makes an environment of its own, in which it tests the package.
        const QStringList packages = QStringList{"python=" + choices.python.toString(), "pip"}
                                     + packageRequirements(inputs.answers).replaceInStrings(" ", "")
                                     + versionLimitsFor(choices.tensorflow);
        supplies.conda.append(
            {.prefix = {}, .channels = {condaChannel(inputs, choices)}, .packages = packages});
    }
    if (!inputs.usersChanges.isEmpty())
        supplies.gaps << Tr::tr(
            "Your own patches are not in the bundle. Copy the patch files to the other machine too.");
    return supplies;
}

QString condaPackageName(const Answers &answers)
{
    return answers.practice ? "tfbuild-practice-power9" : "tensorflow-cpu";
}

Delivery delivery(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    const Setup result = resultSetup(choices);
    const QString keras = QString(tables().keras).remove(' ');
    const QString name = answers.practice ? "practice-power9-" : "tensorflow-";
    Delivery delivery;
    delivery.scripts = pythonActivation(inputs, choices, {name + choices.tensorflow.toString()});
    delivery.proofs = {proof(inputs, choices)};
    if (answers.fromSource())
        delivery.installArguments << "--require=" + (answers.practice ? "numpy" : keras);
    if (!answers.fromSource() || inputs.onlyVerifies())
        return delivery;

    // Without its own C++ library: "GLIBCXX_3.4.29 not found", from conda's NumPy.
    QList<Step> environment = resultEnvironmentSteps(inputs, choices, true, condaRequirements(answers));
    if (!result.conda.isEmpty())
        environment.first() = limitedForTensorFlow(choices, environment.first());
    delivery.preparation << environment << installWheelStep(inputs, result, {}, {"--no-deps"});
    if (!answers.practice || result.conda.isEmpty()) {
        const Step install = pipInstallStep(inputs, result, "install-requirements",
                                            Tr::tr("Install the packages that the wheel needs"),
                                            {answers.practice ? "numpy" : keras});
        delivery.preparation << limitedForTensorFlow(choices, install);
    }
    delivery.preparation << packagingSteps(inputs, choices);
    return delivery;
}

} // namespace tfb::power9
