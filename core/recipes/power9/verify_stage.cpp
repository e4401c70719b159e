#include "core/model/tr.h"
#include "core/recipes/power9/choices.h"
#include "core/recipes/steps.h"
#include "core/recipes/suite.h"
#include "core/recipes/tensorflow_build.h"

namespace tfb::power9 {
namespace {

Step proof(const Inputs &inputs, const Setup &result)
{
    Step step = suiteStep(inputs, result);
    if (inputs.answers.practice) {
        step = helperStep(inputs, result, {"verify_stand_in.py", "claims.py"}, {"--tensorflow", "2.21.0"});
        step.id = "prove";
        step.title = Tr::tr("Run the stand-in");
        step.evidence = {claim("numbers", Tr::tr("Its compiled code ran"),
                               Tr::tr("The stand-in computes a wrong sum."),
                               Tr::tr("Build again without extra flags."))};
    }
    step.evidence.prepend(importsTensorFlow(result));
    if (inputs.answers.practice)
        step.evidence.first().title = Tr::tr("The stand-in imports");
    step.yields = {{"tensorflow", "^PASS tensorflow: (.*)"}};
    if (!inputs.onlyVerifies())
        step.files << environmentActivation(result);
    // Otherwise: "GLIBCXX_3.4.29 not found", from conda's NumPy.
    if (!inputs.onlyVerifies() && !result.conda.isEmpty())
        step.files << ownLibstdcxx(result);
    return step;
}

QList<Step> packagingSteps(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    const QString recipe = choices.inWorkspace("conda-recipe");
    Step write =
        helperStep(inputs, choices, {"conda_recipe.py"},
                   QStringList{choices.wheelFolder(), recipe, "--name", condaPackageName(answers), "--module",
                               answers.practice ? "tfbuild_practice_power9" : "tensorflow", "--python",
                               choices.python.toString(), "--run"}
                       + (answers.practice ? condaRequirements(answers)
                                           : tables().requirements + QStringList{tables().keras}));
    write.id = "conda-recipe";
    write.title = Tr::tr("Write a conda recipe for the wheel");
    if (!answers.condaPackage)
        return {write};

    const QString tools = choices.inWorkspace("tools/conda-build");
    Step build = basicStep(
        inputs, choices, "conda-build", Tr::tr("Build, install and test the conda package"),
        {tools + "/bin/conda-build", recipe, "--output-folder", choices.inWorkspace("channel"), "--croot",
         choices.inWorkspace("conda-work"), "--python", choices.python.toString(), "--no-anaconda-upload",
         "--zstd-compression-level=3", "--override-channels", "--channel", condaChannel(inputs)});
    build.evidence = {{"conda-package",
                       Tr::tr("conda package"),
                       R"(^TEST END: .*/([^/]+)$)",
                       {},
                       Tr::tr("conda-build did not test a package."),
                       Tr::tr("Read its output in the log.")}};
    return QList<Step>{write} << condaSteps(inputs, choices, "install-conda-build",
                                            Tr::tr("Install conda-build"), tools, {"conda-build"})
                              << build;
}

} // namespace

QStringList condaRequirements(const Answers &answers)
{
    return answers.practice ? QStringList{"numpy", "libstdcxx-ng"}
                            : QStringList(tables().requirements).replaceInStrings(" ", "");
}

QString condaPackageName(const Answers &answers)
{
    return answers.practice ? "tfbuild-practice-power9" : "tensorflow-cpu";
}

Stage verifyStage(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    const Setup result = resultSetup(choices);
    if (!answers.fromSource() || inputs.onlyVerifies())
        return {"verify", {proof(inputs, result)}};
    QList<Step> steps = freshEnvironment(inputs, result, condaRequirements(answers));
    steps << installWheelStep(inputs, result, {}, {"--no-deps"});
    if (!answers.practice || result.conda.isEmpty()) {
        steps << basicStep(inputs, result, "install-requirements", Tr::tr("Install what the wheel needs"),
                           pipInstall(inputs, result)
                               << (answers.practice ? "numpy" : QString(tables().keras).remove(' ')));
    }
    return {"verify", steps << proof(inputs, result) << packagingSteps(inputs, choices)};
}

} // namespace tfb::power9
