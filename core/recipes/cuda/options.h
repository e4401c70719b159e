#pragma once

#include "core/model/key.h"
#include "core/recipe/inputs.h"

namespace tfb::cuda {

// The answers that only this recipe has. An empty value lets it choose.
struct Options
{
    QStringList cards; // to build for, instead of this machine's
    QStringList computeCapabilities;
    QString toolkit;
    QString cudnn;
    QString compiler = "auto";
    QString clangVersion;
    QString hostCompiler;

    bool operator==(const Options &) const = default;
};

QList<Key> optionKeys();
const Options &optionsOf(const Answers &answers);
const Options &optionsOf(const Inputs &inputs);

} // namespace tfb::cuda
