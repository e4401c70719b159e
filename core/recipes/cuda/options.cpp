#include "core/recipes/cuda/options.h"

#include "core/base/tr.h"

namespace tfb::cuda {

QList<Key> optionKeys()
{
    return {{.name = "cards", .field = &Options::cards, .kind = TextKind::Name, .label = Tr::tr("Card")},
            {.name = "compute_capabilities",
             .field = &Options::computeCapabilities,
             .kind = TextKind::Name,
             .label = Tr::tr("Compute capability")},
            {.name = "toolkit", .field = &Options::toolkit, .label = Tr::tr("CUDA toolkit")},
            {.name = "cudnn", .field = &Options::cudnn, .label = Tr::tr("cuDNN version")},
            {.name = "compiler",
             .field = &Options::compiler,
             .choices = {"auto", "nvcc", "clang"},
             .label = Tr::tr("GPU compiler")},
            {.name = "clang_version", .field = &Options::clangVersion, .label = Tr::tr("clang version")},
            {.name = "host_compiler", .field = &Options::hostCompiler, .label = Tr::tr("Host compiler")}};
}

const Options &optionsOf(const Answers &answers)
{
    return answers.own.get<Options>();
}

const Options &optionsOf(const Inputs &inputs)
{
    return optionsOf(inputs.answers);
}

} // namespace tfb::cuda
