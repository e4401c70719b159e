#pragma once

#include "core/recipe/kit/checks.h"
#include "core/recipes/cpu/target.h"

namespace tfb::cpu {

struct Compiler
{
    enum class From { Installed, Conda, Bazel, Nowhere };

    bool isClang = false;
    int version = 0; // zero if it is not known
    From from = From::Installed;
    QString tool = "gcc"; // if it is installed

    QString name() const;
};

struct Choices : Setup
{
    Target target;
    Compiler compiler;
};

Choices choose(const Inputs &inputs);
CheckGroups checks(const Inputs &inputs, const Choices &choices);
Plan plan(const Inputs &inputs, const Choices &choices);

// For a plan's claim, about what was made: a sentence that says how far it was proven.
QString claimAbout(const QString &subject, const Target &target);
// For a result that is meant for another machine.
QList<Instruction> packingGuide(const Inputs &inputs, const Target &target, const QString &archive);

} // namespace tfb::cpu
