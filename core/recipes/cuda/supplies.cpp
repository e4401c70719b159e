#include "core/recipes/cuda/supplies.h"

#include "core/base/tr.h"
#include "core/recipe/kit/offline_packages.h"
#include "core/recipe/kit/releases.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/stock_wheel.h"

namespace tfb::cuda {

Supplies bundleSupplies(const Bundling &bundling)
{
    const Inputs &target = bundling.target;
    // The stand-in needs none of TensorFlow's packages.
    if (!target.compiles() || target.answers.practice)
        return {};
    const Choices choices = choose(target);
    const Choices here = choose(bundling.here);
    const QString lockFile = here.sourceCopy() + '/' + lockFileName(choices);
    const QStringList ofWheel = QStringList{stockRequirement(choices)} + versionLimitsFor(choices.tensorflow)
                                + cudaLibraryLimits(target, choices);
    QStringList gaps{Tr::tr("The packages that your build will need are not known in advance, so the bundle "
                            "has those that the ready-made TensorFlow %1 needs. If you chose another CUDA "
                            "version or changed the source, pip may ask for more packages at the end.")
                         .arg(choices.tensorflow.toString())};
    if (choices.toolchain.compiler.from == Compiler::From::Bazel
        && here.toolchain.compiler.from != Compiler::From::Bazel)
        gaps << Tr::tr("The clang that Bazel normally downloads is not in the bundle, because the machine "
                       "that made the bundle uses its own compiler. Install clang %1 on the build machine.")
                    .arg(choices.toolchain.compiler.version);
    return {.wheels = {{.prefix = {}, .requirements = {"--no-deps", "--requirement", lockFile}},
                       {.prefix = {}, .requirements = ofWheel}},
            .gaps = gaps};
}

Answers withToolchainFixed(const Inputs &inputs)
{
    const Toolchain toolchain = choose(inputs).toolchain;
    const Compiler &compiler = toolchain.compiler;
    Answers answers = inputs.answers;
    auto &options = answers.own.edit<Options>();
    options.toolkit = toolchain.toolkit.toString();
    options.cudnn = toolchain.cudnn.toString();
    options.computeCapabilities = codeList(toolchain.codes).split(',');
    options.compiler = toolchain.usesNvcc ? "nvcc" : "clang";
    // Bazel must download no clang if the build uses none of its, and conda-forge has the others everywhere.
    if (compiler.from == Compiler::From::Bazel || compiler.version == 0)
        return answers;
    answers.compilerFrom = "conda";
    options.clangVersion = compiler.isClang() ? QString::number(compiler.version) : QString();
    options.hostCompiler = compiler.isClang() ? QString() : "gcc";
    return answers;
}

} // namespace tfb::cuda
