#pragma once

#include "core/recipes/cpu/choices.h"

namespace tfb::cpu {

inline constexpr const char *crossGcc = "aarch64-linux-gnu-gcc";

// The choices have all but their compiler.
Compiler chooseCompiler(const Inputs &inputs, const Choices &choices);
Check compilerCheck(const Inputs &inputs, const Choices &choices);
// The program for C, and for C++ where CMake needs to be told.
QString compilerPath(const Inputs &inputs, const Choices &choices);
QString cxxCompilerPath(const Inputs &inputs, const Choices &choices);
// What the environment needs from conda-forge.
QStringList compilerPackages(const Compiler &compiler);

} // namespace tfb::cpu
