#include "core/base/tr.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/offline.h"
#include "core/recipes/zentf/stages.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

Step confirmTensorFlow(const Inputs &inputs, const Choices &choices)
{
    Step step = basicStep(
        inputs, choices, "confirm-tensorflow", Tr::tr("Confirm the TensorFlow version"),
        {choices.pythonProgram(), "-c", "import tensorflow as tf; print(\"TensorFlow\", tf.__version__)"});
    step.evidence = {
        {"tensorflow-installed", Tr::tr("TensorFlow version"),
         "^TensorFlow (" + versionPattern(choices.tensorflow) + ")$", "^TensorFlow ([0-9].*)",
         Tr::tr("The environment does not contain TensorFlow %1.").arg(choices.tensorflow.toString()),
         Tr::tr("Delete %1 and start the build again.").arg(choices.environment)}};
    if (choices.condaGcc)
        step.files = {ownLibstdcxx(choices)};
    step.yields = {{"tensorflow", "^TensorFlow ([0-9].*)"}};
    return step;
}

} // namespace

Stage environmentStage(const Inputs &inputs, const Choices &choices)
{
    // CMake 4 refuses the old projects among ZenDNN's dependencies.
    const QStringList cmakeTools{"cmake>=" + tables().minimumCmake.toString() + ",<4", "ninja", "make",
                                 "pkg-config"};
    Step share = shareFilesStep(inputs, choices, choices.sitePackages(),
                                choices.sitePackages().replace(choices.environment, "env"));
    share.id = "share-tensorflow";
    const Step install = pipInstallStep(inputs, choices, "install-tensorflow", Tr::tr("Install TensorFlow"),
                                        tensorFlowRequirements(choices) + QStringList{"setuptools", "wheel"});
    QList<Step> steps{createEnvironment(inputs, choices,
                                        buildsBackendOffline(inputs, choices) ? cmakeTools : QStringList()),
                      limitedForTensorFlow(choices, install), share, confirmTensorFlow(inputs, choices)};
    if (inputs.answers.fromSource()) {
        steps << basicStep(inputs, choices, "show-compiler", Tr::tr("Record the compiler's version"),
                           {"g++", "--version"});
        steps.last().yields = {{"gcc", R"(^\S*g\+\+\S* \(.*\) ([0-9.]+))"}};
    }
    // So that a model which cannot run is known before the long build.
    return {"env", steps << modelCaseSteps(inputs, choices)};
}

} // namespace tfb::zentf
