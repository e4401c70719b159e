#include "core/recipes/power9/options.h"

namespace tfb::power9 {

QList<Key> optionKeys()
{
    return {{.name = "patches", .field = &Options::patches, .kind = TextKind::Path, .namesInput = true},
            {.name = "skip_patches", .field = &Options::skipPatches},
            {.name = "force_patches", .field = &Options::forcePatches},
            {.name = "stub_targets", .field = &Options::stubTargets},
            {.name = "conda_package", .field = &Options::condaPackage}};
}

const Options &optionsOf(const Answers &answers)
{
    return answers.own.get<Options>();
}

const Options &optionsOf(const Inputs &inputs)
{
    return optionsOf(inputs.answers);
}

const QList<UserPatch> &userPatchesOf(const Inputs &inputs)
{
    return inputs.own.get<QList<UserPatch>>();
}

} // namespace tfb::power9
