#include "core/base/tr.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/source_steps.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tensorflow_build.h"

namespace tfb {

QList<Step> tensorFlowSourceSteps(const Inputs &inputs, const Setup &setup)
{
    Step describe = hostScriptStep(inputs, setup, "describe-source", Tr::tr("Read the source's requirements"),
                                   "describe_source.sh", {inputs.checkout.ref});
    describe.command.cwd = setup.sourceCopy();
    describe.yields = {{"source_ref", "^Ref: (.*)"},
                       {"commit", "^Commit: (.*)"},
                       {"source_version", "^TensorFlow: (.*)"},
                       {"source_bazel", "^Bazel: (.*)"},
                       {"source_cuda", "^CUDA: (.*)"},
                       {"source_cudnn", "^cuDNN: (.*)"}};
    return copySourceSteps(inputs, setup, inputs.checkout, setup.sourceCopy()) << describe;
}

Step tensorFlowConfigureStep(const Inputs &inputs, const Setup &setup, const StringMap &answers)
{
    const QString flags = setup.optimisationFlags.simplified();
    // Standard input is empty, so a question that is left open takes its default.
    Step step = basicStep(inputs, setup, "configure", Tr::tr("Run the configure script"),
                          {setup.pythonProgram(), "configure.py"});
    step.command.cwd = setup.sourceCopy();
    step.command.env.insert({{"PYTHON_BIN_PATH", setup.pythonProgram()},
                             {"PYTHON_LIB_PATH", setup.sitePackages()},
                             {"CC_OPT_FLAGS", flags.isEmpty() ? "-O2" : flags},
                             {"TF_NEED_ROCM", "0"},
                             {"TF_SET_ANDROID_WORKSPACE", "0"}});
    step.command.env.insert(answers);
    return step;
}

QStringList offlineBazelFlags(const Inputs &inputs)
{
    if (!inputs.offline.isUsed())
        return {};
    return {"--distdir=" + inputs.offline.path, "--experimental_repository_disable_download"};
}

Step forgetOldWheelsStep(const Inputs &inputs, const Setup &setup)
{
    return basicStep(inputs, setup, "clear-wheels", Tr::tr("Remove packages left by earlier builds"),
                     inlineScript("forget_wheels", {setup.outputBase()}));
}

Step collectWheelStep(const Inputs &inputs, const Setup &setup)
{
    const QString folder = "bazel-bin/tensorflow/tools/pip_package";
    Step step = basicStep(inputs, setup, "find-wheel", Tr::tr("Collect the built package"),
                          inlineScript("collect_wheels", {folder, setup.resultWheels()}));
    step.command.cwd = setup.sourceCopy();
    step.evidence = {
        {"wheel",
         Tr::tr("Wheel"),
         R"(^([^ *]+\.whl)$)",
         {},
         Tr::tr("The build should have left exactly one package file (a wheel) in %1, but it did not.")
             .arg(folder),
         Tr::tr("Read the end of the build's output in the log.")}};
    step.yields = {{"wheel", step.evidence.first().pattern}};
    return step;
}

Evidence importsTensorFlow(const Setup &setup)
{
    return claim(
        "tensorflow", Tr::tr("TensorFlow can be imported"),
        Tr::tr("TensorFlow %1 could not be imported in this environment.").arg(setup.tensorflow.toString()),
        Tr::tr("If another TensorFlow version is installed, choose that version in the settings. If the "
               "import itself failed, the error is in the log."));
}

} // namespace tfb
