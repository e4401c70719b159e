#pragma once

#include "core/model/check.h"
#include "core/recipe/kit/compiling.h"
#include "core/recipes/cuda/goal.h"

namespace tfb::cuda {

// nvcc's host compiler, or the clang that compiles everything.
struct Compiler
{
    enum class From { Installed, Conda, Bazel, Nowhere };
    QString kind = "gcc"; // or clang
    int version = 0;      // or not known
    From from = From::Installed;
    QString tool = "gcc"; // if it is installed

    bool isClang() const { return kind == "clang"; }
    QString name() const { return version > 0 ? kind + ' ' + QString::number(version) : kind; }
};

struct Toolchain
{
    Codes codes;
    Version toolkit;
    Version cudnn;
    bool usesNvcc = true;
    Compiler compiler;
};

// The compilers that the answers allow, the preferred first.
QList<Compiler> compilerCandidates(const Inputs &inputs, const Goal &goal, bool usesNvcc);
// The clangs that Bazel can download for this build. It takes the first unless it is told otherwise.
QList<int> downloadableClangs(const Inputs &inputs, const Goal &goal);
// The major version of the newest gcc that is installed, or zero.
int newestInstalledGcc(const Inputs &inputs);
// The path by which TensorFlow is told of an installed compiler.
QString installedPath(const Inputs &inputs, const Goal &goal, const Compiler &compiler);
// The instruction sets of XNNPACK that the compiler or its assembler does not know.
QStringList setsBeyond(const Inputs &inputs, const Compiler &compiler);

// Keeps what the user chose, and fills in the rest with what passes toolchainChecks() best.
Toolchain resolve(const Inputs &inputs, const Goal &goal);

// Whether its parts work together, and on the goal's GPUs.
Checks toolchainChecks(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain);
Checks compilerChecks(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain);
Checks codeChecks(const Inputs &inputs, const Goal &goal, const Codes &codes);
Check driverCheck(const Goal &goal, const Version &toolkit, const Codes &codes);
// Installed compilers' own answers come before the tables'.
std::optional<bool> toolkitAccepts(const Inputs &inputs, const Version &toolkit, const Code &code);
std::optional<bool> clangAccepts(const Inputs &inputs, const Compiler &clang, const Code &code);
// A capability that does not exist has its own check. The compilers are judged by what it stands in for.
Codes realCodes(const Goal &goal, const Toolchain &toolchain);
// Why a toolkit cannot compile the code.
QString toolkitRefusal(const Version &toolkit, const Code &code);

// Gives each STOP among a source build's or the stock wheel's GPU checks the smallest change that ends it.
Checks curedGpuChecks(const Inputs &inputs);
Checks stockWheelChecks(const Inputs &inputs, const Goal &goal);

} // namespace tfb::cuda
