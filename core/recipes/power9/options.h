#pragma once

#include "core/model/key.h"
#include "core/recipe/inputs.h"
#include "core/recipes/power9/patches.h"

namespace tfb::power9 {

// The answers that only this recipe has.
struct Options
{
    QStringList patches; // files of the user's
    QStringList skipPatches;
    QStringList forcePatches;
    QStringList stubTargets;
    bool condaPackage = false;

    bool operator==(const Options &) const = default;
};

QList<Key> optionKeys();
const Options &optionsOf(const Answers &answers);
const Options &optionsOf(const Inputs &inputs);
const QList<UserPatch> &userPatchesOf(const Inputs &inputs);

} // namespace tfb::power9
