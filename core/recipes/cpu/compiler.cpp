#include "core/recipes/cpu/compiler.h"

#include "core/base/tr.h"
#include "core/recipe/kit/compiling.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/system_packages.h"
#include "core/recipe/tool_tables.h"
#include "core/rules/foreseen.h"

namespace tfb::cpu {
namespace {

using From = Compiler::From;

QString cxxToolOf(const Compiler &compiler)
{
    return QString(compiler.tool).replace("gcc", "g++");
}

int oldestGccFor(const Answers &answers)
{
    return buildsLite(answers) ? tables().liteGcc : compilingTables().oldestGcc;
}

bool buildsRealWheel(const Answers &answers)
{
    return !buildsLite(answers) && !answers.practice;
}

bool needsClang(const Inputs &inputs, const Choices &choices)
{
    return buildsRealWheel(inputs.answers) && tfb::needsClang(choices.tensorflow);
}

// One of which nothing is known counts too.
std::optional<Compiler> installedGcc(const Inputs &inputs, const QString &name)
{
    const Tool tool = inputs.host.tool(name);
    const Compiler gcc{.version = tool.version.majorVersion(), .tool = name};
    const bool isTooOld = gcc.version > 0 && gcc.version < oldestGccFor(inputs.answers);
    if (tool.absent() || isTooOld || inputs.host.tool(cxxToolOf(gcc)).absent())
        return std::nullopt;
    return gcc;
}

// No newer one than TensorFlow's own wheels are compiled with, since each clang has new errors.
std::optional<Compiler> installedClang(const Inputs &inputs, const Version &tensorflow)
{
    for (int version = compilingTables().usualClang; version >= compilingTables().oldestClang; --version) {
        for (const QString &name : {QString("clang-%1").arg(version), QString("clang")}) {
            if (inputs.host.tool(name).version.majorVersion() == version
                && inevitableFailures(compilingCircumstances(tensorflow, "clang", version)).isEmpty())
                return Compiler{.isClang = true, .version = version, .tool = name};
        }
    }
    return std::nullopt;
}

std::optional<Compiler> wheelClang(const Inputs &inputs, const Choices &choices, bool insistsOnConda)
{
    const QList<int> downloaded =
        compilingOf(choices.tensorflow).downloadedClangs.value(choices.target.processor.arch);
    if (!insistsOnConda && !downloaded.isEmpty())
        return Compiler{.isClang = true, .version = downloaded.first(), .from = From::Bazel};
    if (const std::optional<Compiler> clang = installedClang(inputs, choices.tensorflow);
        clang && !insistsOnConda)
        return clang;
    if (!choices.conda.isEmpty())
        return Compiler{.isClang = true, .version = compilingTables().usualClang, .from = From::Conda};
    return std::nullopt;
}

Check missingCompilerStop(const Inputs &inputs, const Choices &choices)
{
    const int oldest = oldestGccFor(inputs.answers);
    Check check{"compiler", Level::Stop, Tr::tr("Compiler"), {}};
    if (choices.target.isCrossed) {
        check.message = Tr::tr("To build for 64-bit Arm, this machine needs the cross compiler %1, version "
                               "%2 or newer. No such compiler is installed.")
                            .arg("aarch64-linux-gnu-g++")
                            .arg(oldest);
        check.advice = Tr::tr("Install the cross compiler, or build on an Arm machine over ssh.");
        // The RHEL family's cross compilers come without a C library.
        if (choices.osFamily == "debian")
            check.command = installCommand(inputs, "g++-aarch64-linux-gnu");
    } else if (needsClang(inputs, choices)) {
        const int clang = compilingTables().usualClang;
        check.message = Tr::tr("gcc cannot compile TensorFlow %1. The build needs clang in a version from %2 "
                               "to %3, and none is installed.")
                            .arg(choices.tensorflow.toString())
                            .arg(compilingTables().oldestClang)
                            .arg(clang);
        check.advice = Tr::tr("Install the missing program.") + ' ' + condaAdvice();
        check.command = installClangCommand(inputs, clang);
    } else {
        check.message =
            Tr::tr("This build needs gcc and g++ in version %1 or newer, and they are not installed.")
                .arg(oldest);
        check.advice = Tr::tr("Install gcc and g++.") + ' ' + condaAdvice();
        check.command = installCommand(inputs, {{"g++", Version(oldest)}});
    }
    return check;
}

} // namespace

QString Compiler::name() const
{
    const QString kind = isClang ? "clang" : tool;
    return version > 0 ? kind + ' ' + QString::number(version) : kind;
}

Compiler chooseCompiler(const Inputs &inputs, const Choices &choices)
{
    const Compiler none{.from = From::Nowhere};
    if (choices.target.isCrossed && buildsLite(inputs.answers))
        return installedGcc(inputs, crossGcc).value_or(none);
    const bool hasConda = !choices.conda.isEmpty();
    const bool insistsOnConda = hasConda && inputs.answers.compilerFrom == "conda";
    if (buildsRealWheel(inputs.answers)) {
        if (const std::optional<Compiler> clang = wheelClang(inputs, choices, insistsOnConda))
            return *clang;
    }
    if (needsClang(inputs, choices))
        return none;
    if (const std::optional<Compiler> gcc = installedGcc(inputs, "gcc"); gcc && !insistsOnConda)
        return *gcc;
    return hasConda ? Compiler{.version = toolTables().condaGcc.toInt(), .from = From::Conda} : none;
}

Check compilerCheck(const Inputs &inputs, const Choices &choices)
{
    const Compiler &compiler = choices.compiler;
    const auto fine = [&](const QString &message) {
        return Check{"compiler", Level::Ok, Tr::tr("Compiler"), message.arg(compiler.name())};
    };
    switch (compiler.from) {
    case From::Bazel:
        return fine(Tr::tr("Bazel will download %1. This machine's own compilers will not be used."));
    case From::Conda:
        return fine(Tr::tr("%1 will be installed in the build's environment."));
    case From::Installed:
        return compiler.version > 0 ? fine(Tr::tr("The installed %1 will be used."))
                                    : notDetected("compiler", Tr::tr("Compiler"));
    case From::Nowhere:
        break;
    }
    return missingCompilerStop(inputs, choices);
}

QString compilerPath(const Inputs &inputs, const Choices &choices)
{
    const Compiler &compiler = choices.compiler;
    if (compiler.from == From::Conda)
        return choices.environment + (compiler.isClang ? "/bin/clang" : "/bin/gcc");
    return programOf(inputs, compiler.tool);
}

QString cxxCompilerPath(const Inputs &inputs, const Choices &choices)
{
    return choices.compiler.from == From::Conda ? choices.environment + "/bin/g++"
                                                : programOf(inputs, cxxToolOf(choices.compiler));
}

QStringList compilerPackages(const Compiler &compiler)
{
    // createEnvironment() adds gcc by itself.
    return compiler.from == From::Conda && compiler.isClang ? clangPackages(compiler.version) : QStringList();
}

} // namespace tfb::cpu
