#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/cuda/build_flags.h"
#include "core/recipes/cuda/build_programs.h"
#include "core/recipes/cuda/stock_wheel.h"

namespace tfb::cuda {
namespace {

using From = Compiler::From;

Step configure(const Inputs &inputs, const Choices &choices)
{
    const Compiler &compiler = choices.toolchain.compiler;
    const bool namesClang = !choices.toolchain.usesNvcc && compiler.from != From::Bazel;
    // configure insists on one of the two, though no build rule reads the second. The compile names its own.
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
    Step step = basicStep(inputs, choices, "read-back", Tr::tr("Check the settings that configure saved"),
                          {"cat", ".tf_configure.bazelrc"});
    step.command.cwd = choices.sourceCopy();
    const StringMap settings = hermeticSettings(choices.toolchain);
    for (auto setting = settings.begin(); setting != settings.end(); ++setting) {
        const QString &name = setting.key();
        step.evidence.append(
            {"configured-" + textAfter(name, "_").toLower().replace('_', '-'), name,
             name + "=\"?(" + QString(setting.value()).replace('.', "\\.") + ")\"?$", name + "=(.*)",
             Tr::tr("The configure script did not keep the setting %1=%2.").arg(name, setting.value()),
             Tr::tr("If configure.py was edited, build with the release's original file. The script's output "
                    "in the log says what it rejected.")});
    }
    return step;
}

QStringList compilerPackages(const Compiler &compiler)
{
    const QString version = QString::number(compiler.version);
    if (compiler.from != From::Conda)
        return {};
    if (!compiler.isClang())
        return {"gcc=" + version, "gxx=" + version};
    return clangPackages(compiler.version);
}

QString practiceNvccPackage(const Version &toolkit)
{
    const QList<Version> &offered = tables().condaNvccs;
    const auto nearest = std::ranges::lower_bound(offered, series(toolkit), std::less<>());
    return "cuda-nvcc-impl=" + (nearest == offered.end() ? series(toolkit) : *nearest).toString();
}

} // namespace

Stage environmentStage(const Inputs &inputs, const Choices &choices)
{
    QStringList packages = compilerPackages(choices.toolchain.compiler) + programPackages(inputs, choices);
    if (inputs.answers.practice)
        packages << practiceNvccPackage(choices.toolchain.toolkit);
    return {"env", tensorFlowSourceSteps(inputs, choices) << createEnvironment(inputs, choices, packages)};
}

Stage configureStage(const Inputs &inputs, const Choices &choices)
{
    return {"configure", QList<Step>{configure(inputs, choices), readBack(inputs, choices)}
                             + patchelfSteps(inputs, choices)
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
    return {{"env", resultEnvironmentSteps(inputs, choices, false)},
            {"build", {stockInstallStep(inputs, choices)}}};
}

} // namespace tfb::cuda
