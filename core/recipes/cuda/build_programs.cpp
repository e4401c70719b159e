#include "core/recipes/cuda/build_programs.h"

#include "core/base/tr.h"
#include "core/recipe/kit/system_packages.h"

namespace tfb::cuda {
namespace {

using From = Compiler::From;

bool buildsTensorFlow(const Inputs &inputs)
{
    return inputs.answers.fromSource() && !inputs.answers.practice;
}

// The other clangs come with it. The compiler's own check says when it cannot be had.
bool needsSeparateLld(const Choices &choices)
{
    return !choices.toolchain.usesNvcc && choices.toolchain.compiler.from == From::Installed;
}

} // namespace

QStringList neededPrograms(const Inputs &inputs, const Choices &choices)
{
    QStringList names = programsOfRelease(inputs, choices);
    if (needsSeparateLld(choices))
        names << "ld.lld";
    return names;
}

QStringList programPackages(const Inputs &inputs, const Choices &choices)
{
    QStringList packages = releaseProgramPackages(inputs, choices);
    if (needsSeparateLld(choices) && !inputs.host.tool("ld.lld").present())
        packages << "lld";
    return packages;
}

Checks buildProgramChecks(const Inputs &inputs, const Choices &choices)
{
    Checks checks = releaseProgramChecks(inputs, choices);
    if (buildsTensorFlow(inputs) && choices.toolchain.compiler.from != From::Bazel
        && inputs.host.tool("as").absent()) {
        checks << Check{"binutils",
                        Level::Stop,
                        "binutils",
                        Tr::tr("binutils is not installed. TensorFlow's CUDA build always runs /usr/bin/ar "
                               "from that package, wherever the compiler comes from."),
                        Tr::tr("Install the missing program."),
                        installCommand(inputs, "as")};
    }
    return checks;
}

} // namespace tfb::cuda
