#include "core/recipes/cuda/options.h"

namespace tfb::cuda {

QList<Key> optionKeys()
{
    return {{.name = "cards", .field = &Options::cards, .kind = TextKind::Name},
            {.name = "compute_capabilities", .field = &Options::computeCapabilities, .kind = TextKind::Name},
            {.name = "toolkit", .field = &Options::toolkit},
            {.name = "cudnn", .field = &Options::cudnn},
            {.name = "compiler", .field = &Options::compiler, .choices = {"auto", "nvcc", "clang"}},
            {.name = "clang_version", .field = &Options::clangVersion},
            {.name = "host_compiler", .field = &Options::hostCompiler}};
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
