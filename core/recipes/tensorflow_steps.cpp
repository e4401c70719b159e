#include "core/model/files.h"
#include "core/model/shell.h"
#include "core/model/tr.h"
#include "core/recipes/steps.h"
#include "core/recipes/tensorflow_build.h"

namespace tfb {

QList<Step> tensorFlowSourceSteps(const Inputs &inputs, const Setup &setup)
{
    const QString script = setup.inWorkspace("helpers/describe_source.sh");
    Step describe = basicStep(inputs, setup, "describe-source", Tr::tr("Read what the source asks for"),
                              {"bash", script, inputs.tensorflow.ref});
    describe.command.cwd = setup.sourceCopy();
    describe.files = {{script, resourceText("host/describe_source.sh")}};
    describe.yields = {{"source_ref", "^Ref: (.*)"},
                       {"commit", "^Commit: (.*)"},
                       {"source_version", "^TensorFlow: (.*)"},
                       {"source_bazel", "^Bazel: (.*)"},
                       {"source_cuda", "^CUDA: (.*)"},
                       {"source_cudnn", "^cuDNN: (.*)"}};
    return copySourceSteps(inputs, setup, inputs.tensorflow, setup.sourceCopy()) << describe;
}

Step tensorFlowConfigureStep(const Inputs &inputs, const Setup &setup, const StringMap &answers)
{
    const QString flags = inputs.answers.optimisationFlags.simplified();
    // Standard input is empty, so a question that is left open takes its default.
    Step step = basicStep(inputs, setup, "configure", Tr::tr("Run configure"),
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

Step collectWheelStep(const Inputs &inputs, const Setup &setup)
{
    const QString script =
        R"(shopt -s nullglob; rm -rf "$2" && mkdir "$2" && for wheel in "$1"/{,wheel_house/}*.whl; )"
        R"(do install -m 644 "$wheel" "$2"; done; cd "$2" && echo *.whl)";
    const QString folder = "bazel-bin/tensorflow/tools/pip_package";
    Step step = basicStep(inputs, setup, "find-wheel", Tr::tr("Collect the wheel"),
                          {"bash", "-c", script, "-", folder, setup.wheelFolder()});
    step.command.cwd = setup.sourceCopy();
    step.evidence = {{"wheel",
                      Tr::tr("Wheel"),
                      R"(^([^ *]+\.whl)$)",
                      {},
                      Tr::tr("The build ended without leaving exactly one wheel in %1.").arg(folder),
                      Tr::tr("Read the end of the build's output in the log.")}};
    step.yields = {{"wheel", step.evidence.first().pattern}};
    return step;
}

Step installWheelStep(const Inputs &inputs, const Setup &setup, const QString &extra,
                      const QStringList &options)
{
    Step step = basicStep(inputs, setup, "install-wheel", Tr::tr("Install the wheel"),
                          QStringList{"bash", "-c", R"(wheel=(./*.whl); "${@:2}" "$wheel$1")", "-", extra}
                              + pipInstall(inputs, setup) + options);
    step.command.cwd = setup.wheelFolder();
    return step;
}

Setup resultSetup(const Setup &setup)
{
    Setup result = setup;
    result.environment += "-result";
    result.condaGcc = false;
    return result;
}

QList<Step> freshEnvironment(const Inputs &inputs, const Setup &setup, const QStringList &condaPackages)
{
    QList<Step> steps = createEnvironment(inputs, setup, condaPackages);
    for (Step &step : steps) {
        step.id.replace("create-env", "fresh-env");
        step.stamp = {};
        step.writesStamp = false;
    }
    steps.last().title = Tr::tr("Create a fresh environment for the result");
    return steps;
}

PlanFile environmentActivation(const Setup &setup, const QString &moreLines)
{
    return {setup.inWorkspace("activate.sh"), "# Makes \"python\" the environment that TF Build Assistant "
                                              "made. Use it with \"source\".\nexport PATH="
                                                  + shellQuote(setup.environment + "/bin") + ":\"$PATH\"\n"
                                                  + moreLines};
}

Evidence importsTensorFlow(const Setup &setup)
{
    return claim(
        "tensorflow", Tr::tr("TensorFlow imports"),
        Tr::tr("The environment does not import TensorFlow %1.").arg(setup.tensorflow.toString()),
        Tr::tr("Name the version that is installed. If the import itself fails, the log has the error."));
}

} // namespace tfb
