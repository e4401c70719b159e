#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/cuda/choices.h"

namespace tfb::cuda {
namespace {

using From = Compiler::From;

QString compilerPath(const Inputs &inputs, const Choices &choices)
{
    const Compiler &compiler = choices.toolchain.compiler;
    if (compiler.from == From::Conda)
        return choices.environment + "/bin/" + compiler.kind;
    // configure insists on a file, even when Bazel brings the compiler.
    const QString tool = compiler.from == From::Installed ? compiler.tool : "gcc";
    const QString path = inputs.host.tool(tool).path;
    return path.isEmpty() ? "/usr/bin/" + tool : path;
}

StringMap hermeticSettings(const Toolchain &toolchain)
{
    return {{"HERMETIC_CUDA_VERSION", toolchain.toolkit.toString()},
            {"HERMETIC_CUDNN_VERSION", toolchain.cudnn.toString()},
            {"HERMETIC_CUDA_COMPUTE_CAPABILITIES", codeList(toolchain.codes)}};
}

Step configure(const Inputs &inputs, const Choices &choices)
{
    const Compiler &compiler = choices.toolchain.compiler;
    const bool namesClang = !choices.toolchain.usesNvcc && compiler.from != From::Bazel;
    const QString compilerVariable = namesClang ? "CLANG_CUDA_COMPILER_PATH" : "GCC_HOST_COMPILER_PATH";
    StringMap answers = hermeticSettings(choices.toolchain);
    answers.insert(
        {{"TF_NEED_CUDA", "1"},
         {"TF_CUDA_CLANG", namesClang ? "1" : "0"},
         {compilerVariable, compilerPath(inputs, choices)},
         {"LOCAL_CUDA_PATH", {}},
         {"LOCAL_CUDNN_PATH", {}},
         {"LOCAL_NCCL_PATH", {}},
         // It would be copied into every action, and mix an installed CUDA into the downloaded one.
         {"LD_LIBRARY_PATH", {}}});
    return tensorFlowConfigureStep(inputs, choices, answers);
}

// configure replaces a value that it dislikes, and still succeeds.
Step readBack(const Inputs &inputs, const Choices &choices)
{
    Step step = basicStep(inputs, choices, "read-back", Tr::tr("Read back what configure wrote"),
                          {"cat", ".tf_configure.bazelrc"});
    step.command.cwd = choices.sourceCopy();
    const StringMap settings = hermeticSettings(choices.toolchain);
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        const QString &name = setting.key();
        step.evidence.append({"configured-" + textAfter(name, "_").toLower().replace('_', '-'), name,
                              name + "=\"?(" + QString(setting.value()).replace('.', "\\.") + ")\"?$",
                              name + "=(.*)",
                              Tr::tr("configure did not keep %1=%2.").arg(name, setting.value()),
                              Tr::tr("If configure.py was edited, build the release's own. Its output in the "
                                     "log says what it disliked.")});
    }
    return step;
}

QStringList configFlags(const Choices &choices)
{
    const Toolchain &toolchain = choices.toolchain;
    QStringList configs{"opt", "cuda"};
    if (toolchain.compiler.isClang())
        configs << (toolchain.usesNvcc ? choices.goal.release.nvccWithClang : "cuda_clang");
    if (toolchain.compiler.isClang() && toolchain.compiler.from != From::Bazel
        && choices.goal.release.downloadsClang)
        configs << "clang_local";
    for (QString &config : configs)
        config.prepend("--config=");
    return configs;
}

QStringList repositoryFlags(const Inputs &inputs, const Choices &choices)
{
    const Compiler &compiler = choices.toolchain.compiler;
    StringMap settings = hermeticSettings(choices.toolchain);
    settings.insert({{"HERMETIC_PYTHON_VERSION", choices.python.toString()}, {"WHEEL_NAME", "tensorflow"}});
    if (compiler.from == From::Bazel)
        settings["LLVM_VERSION"] = QString::number(compiler.version);
    else if (compiler.isClang())
        settings.insert({{"CLANG_CUDA_COMPILER_PATH", compilerPath(inputs, choices)},
                         {"CC", compilerPath(inputs, choices)}});
    if (inputs.answers.practice) {
        settings.insert({{"PRACTICE_NVCC", choices.conda.isEmpty() ? programOf(inputs, "nvcc")
                                                                   : choices.environment + "/bin/nvcc"},
                         {"PRACTICE_HOST_COMPILER", compilerPath(inputs, choices)},
                         {"PRACTICE_VERSION", choices.tensorflow.toString()}});
    }
    QStringList flags;
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        flags << "--repo_env=" + setting.key() + '=' + setting.value();
    return flags;
}

// A --config expands where it stands, and cuda_clang's own capabilities would replace any given before it.
// So the user's are moved ahead of all --repo_env flags too.
QStringList buildArguments(const Inputs &inputs, const Choices &choices)
{
    QStringList usersConfigs;
    QStringList others;
    for (QStringList flags = inputs.answers.bazelFlags; !flags.isEmpty();) {
        const QString flag = flags.takeFirst();
        if (flag == "--config" && !flags.isEmpty())
            usersConfigs << "--config=" + flags.takeFirst();
        else
            (flag.startsWith("--config=") ? usersConfigs : others) << flag;
    }
    return QStringList{wheelTarget} << configFlags(choices) << usersConfigs << "--config=cuda_wheel"
                                    << repositoryFlags(inputs, choices) << "--verbose_failures"
                                    << supervisionFlags(inputs, choices) << offlineBazelFlags(inputs)
                                    << others;
}

} // namespace

Stage environmentStage(const Inputs &inputs, const Choices &choices)
{
    const Compiler &compiler = choices.toolchain.compiler;
    QStringList packages;
    if (compiler.from == From::Conda) {
        for (const QString &name :
             compiler.isClang() ? QStringList{"clang", "clangxx"} : QStringList{"gcc", "gxx"})
            packages << name + '=' + QString::number(compiler.version);
    }
    if (inputs.answers.practice) {
        const QList<Version> &offered = tables().condaNvccs;
        const auto nearest =
            std::ranges::lower_bound(offered, series(choices.toolchain.toolkit), std::less<>());
        packages
            << "cuda-nvcc-impl="
                   + (nearest == offered.end() ? series(choices.toolchain.toolkit) : *nearest).toString();
    }
    return {"env", tensorFlowSourceSteps(inputs, choices) << createEnvironment(inputs, choices, packages)};
}

Stage configureStage(const Inputs &inputs, const Choices &choices)
{
    return {"configure", QList<Step>{configure(inputs, choices), readBack(inputs, choices)}
                             + expungeSteps(inputs, choices,
                                            "tensorflow " + choices.tensorflow.toString() + ", "
                                                + choices.toolchain.compiler.name())};
}

Stage buildStage(const Inputs &inputs, const Choices &choices)
{
    return {"build",
            {forgetOldWheelsStep(inputs, choices),
             bazelCompileStep(inputs, choices, buildArguments(inputs, choices)),
             collectWheelStep(inputs, choices)}};
}

QList<Stage> stockWheelStages(const Inputs &inputs, const Choices &choices)
{
    const Setup result = resultSetup(choices);
    const Step install = pipInstallStep(inputs, result, "install-wheel",
                                        Tr::tr("Install the stock wheel and its CUDA libraries"),
                                        {"tensorflow[and-cuda]==" + choices.tensorflow.toString()});
    return {{"env", resultEnvironmentSteps(inputs, choices, false)},
            {"build", {limitedForTensorFlow(choices, install)}}};
}

} // namespace tfb::cuda
