#include "core/recipes/power9/options.h"

#include "core/base/tr.h"

namespace tfb::power9 {

QList<Key> optionKeys()
{
    return {
        {.name = "patches",
         .field = &Options::patches,
         .kind = TextKind::Path,
         .namesInput = true,
         .label = Tr::tr("Your own patches")},
        {.name = "skip_patches", .field = &Options::skipPatches, .label = Tr::tr("Patches left out")},
        {.name = "force_patches", .field = &Options::forcePatches, .label = Tr::tr("Patches added")},
        {.name = "stub_targets", .field = &Options::stubTargets, .label = Tr::tr("More stub targets")},
        {.name = "conda_package", .field = &Options::condaPackage, .label = Tr::tr("Build a conda package")}};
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
