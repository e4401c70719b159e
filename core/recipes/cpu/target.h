#pragma once

#include "core/recipes/cpu/options.h"
#include "core/recipes/cpu/tables.h"

namespace tfb::cpu {

// The processor that a result is for, and how the build machine can try the result.
struct Target
{
    enum class Trial {
        Itself, // the build machine has that processor
        Emulated,
        OnNewer, // it runs here, which says nothing of an older processor
        None
    };

    Processor processor;
    bool isNamed = false;
    bool isCrossed = false; // the build machine is of another family
    bool runsHere = true;   // with no emulator
    Trial trial = Trial::Itself;
    QString emulator; // the tool

    bool canBeProven() const { return trial == Trial::Itself || trial == Trial::Emulated; }
    QString title() const;
};

Target targetOf(const Inputs &inputs);
// Nothing if its family or its features are not known, or it is of no family in the tables.
std::optional<Processor> processorOf(const HostFacts &host);

} // namespace tfb::cpu
