#pragma once

#include "core/model/key.h"
#include "core/recipe/inputs.h"

namespace tfb::cpu {

// The answers that only this recipe has.
struct Options
{
    QString product = "wheel";
    QString processor = "auto";
    QStringList cmakeFlags;

    bool operator==(const Options &) const = default;
};

QList<Key> optionKeys();
const Options &optionsOf(const Answers &answers);
bool buildsLite(const Answers &answers);

} // namespace tfb::cpu
