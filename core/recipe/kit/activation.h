#pragma once

#include "core/recipe/inputs.h"
#include "core/recipe/setup.h"

namespace tfb {

// What an activation script does to the shell that sources it.
struct Activation
{
    QString prompt;
    StringMap settings = {};
    QString lines = {};       // of shell, for values that are worked out when it is sourced
    QStringList changed = {}; // the variables that those lines set
};

// It shows in the prompt, and "tfbuild_deactivate" undoes it.
QString activationText(const Activation &activation);

// The script that makes "python" the result's, and for an environment of the user's the program that it
// finds.
QList<PlanFile> pythonActivation(const Inputs &inputs, const Setup &setup, Activation activation);
QString pythonActivationPath(const Inputs &inputs, const Setup &setup);
Instruction pythonActivationGuide(const Inputs &inputs, const Setup &setup);

} // namespace tfb
