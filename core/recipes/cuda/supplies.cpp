#include "core/recipes/cuda/supplies.h"

#include "core/base/tr.h"
#include "core/recipe/kit/releases.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/offline.h"
#include "core/recipes/cuda/stock_wheel.h"

namespace tfb::cuda {

Supplies bundleSupplies(const Bundling &bundling)
{
    const Inputs &target = bundling.target;
    // The stand-in needs none of TensorFlow's packages.
    if (!target.compiles() || target.answers.practice)
        return {};
    const Choices choices = choose(target);
    const QString lockFile = choose(bundling.here).sourceCopy() + '/' + lockFileName(choices);
    const QStringList ofWheel = QStringList{stockRequirement(choices)} + versionLimitsFor(choices.tensorflow)
                                + cudaLibraryLimits(target, choices);
    return {
        .wheels = {{.prefix = {}, .requirements = {"--no-deps", "--requirement", lockFile}},
                   {.prefix = {}, .requirements = ofWheel}},
        .gaps = {Tr::tr("What the built wheel needs is not known before it is built, so the bundle has what "
                        "the published TensorFlow %1 needs. With another CUDA release or a changed source, "
                        "pip may ask for more at the end.")
                     .arg(choices.tensorflow.toString())}};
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
    // With the same answers, any machine takes the clang that Bazel downloads. Of the others, conda-forge has
    // each wherever the bundle is made.
    if (compiler.from == Compiler::From::Bazel || compiler.version == 0)
        return answers;
    answers.compilerFrom = "conda";
    options.clangVersion = compiler.isClang() ? QString::number(compiler.version) : QString();
    options.hostCompiler = compiler.isClang() ? QString() : "gcc";
    return answers;
}

} // namespace tfb::cuda
