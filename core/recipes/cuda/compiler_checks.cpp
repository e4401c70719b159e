#include "core/base/tr.h"
#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/system_packages.h"
#include "core/recipes/cuda/toolchain.h"
#include "core/rules/foreseen.h"

#include <QRegularExpression>

namespace tfb::cuda {
namespace {

using From = Compiler::From;

// What speaks against a compiler, in either of its roles.
struct Objection
{
    Level level = Level::Stop;
    QString message;
    QString advice = {};
    QString command = {};
};
using Objections = QList<Objection>;

// The check as it is, or with the first of the gravest objections.
Check judged(Check check, const Objections &objections)
{
    for (const Objection &objection : objections) {
        if (objection.level > check.level)
            check = {check.id,          objection.level,  check.title,
                     objection.message, objection.advice, objection.command};
    }
    return check;
}

QString originOf(const Compiler &compiler)
{
    if (compiler.from == From::Conda)
        return Tr::tr("%1 from conda-forge").arg(compiler.name());
    return compiler.from == From::Bazel ? Tr::tr("%1 (downloaded by Bazel)").arg(compiler.name())
                                        : compiler.name();
}

Tables::Toolkit limitsOf(const Toolchain &toolchain)
{
    return tables().toolkits.value(series(toolchain.toolkit));
}

Objections absence(const Inputs &inputs, const Compiler &compiler)
{
    if (compiler.from != From::Nowhere)
        return {};
    return {{.message = Tr::tr("%1 is not installed.").arg(compiler.name()),
             .advice = Tr::tr("Install the missing program.") + ' ' + condaAdvice(),
             .command = compiler.isClang() ? installClangCommand(inputs, compiler.version)
                                           : installGccCommand(inputs, {compiler.version})}};
}

Objections objectionsOfRules(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const Compiler &compiler = toolchain.compiler;
    StringMap circumstances;
    // The stand-in has none of TensorFlow's faults.
    if (!inputs.answers.practice)
        circumstances = compilingCircumstances(goal.tensorflow, compiler.kind, compiler.version);
    circumstances["gpu_compiler"] = toolchain.usesNvcc ? "nvcc" : "clang";
    Objections objections;
    for (const ForeseenFailure &failure : inevitableFailures(circumstances)) {
        const int clang = compilingTables().usualClang;
        // A ref of the user's own may have the patch that packagers apply.
        objections << Objection{.level = inputs.answers.ref.isEmpty() ? Level::Stop : Level::Warn,
                                .message = failure.explanation,
                                .advice =
                                    Tr::tr("This build needs clang %1.").arg(clang) + ' ' + condaAdvice(),
                                .command = installClangCommand(inputs, clang)};
    }
    return objections;
}

// Bazel 8 has dropped the options by which earlier releases are told.
Objections doubtOfOwnCompiler(const Goal &goal, const Compiler &compiler)
{
    if (!goal.release.isInferred || compiler.from == From::Bazel)
        return {};
    return {{Level::Unknown, Tr::tr("It is not known whether TensorFlow %1 can be told to use %2 with the "
                                    "same settings as earlier releases.")
                                 .arg(series(goal.tensorflow).toString(), originOf(compiler))}};
}

Objections objectionsOfTensorFlow(const Inputs &inputs, const Goal &goal, const Compiler &compiler)
{
    const QString tensorflow = series(goal.tensorflow).toString();
    const int oldest = compiler.isClang() ? compilingTables().oldestClang : compilingTables().oldestGcc;
    if (compiler.version > 0 && compiler.version < oldest && !inputs.answers.practice)
        return {{.message = Tr::tr("%1 is too old for TensorFlow %2, which needs %3 %4 or newer.")
                                .arg(compiler.name(), tensorflow, compiler.kind)
                                .arg(oldest),
                 .advice = Tr::tr("Install a newer compiler.") + ' ' + condaAdvice()}};
    if (!compiler.isClang())
        return {};
    if (compiler.version > goal.release.newestClang)
        return {{.message = Tr::tr("TensorFlow %1 refuses to be built with %2. The newest version that it "
                                   "accepts is clang %3.")
                                .arg(tensorflow, compiler.name())
                                .arg(goal.release.newestClang)}};
    if (goal.release.knowsClangByName && compiler.from == From::Installed) {
        if (const QString path = installedPath(inputs, goal, compiler); !path.endsWith("clang"))
            return {{.message = Tr::tr("TensorFlow %1 would mistake %2 for gcc, because the file's name does "
                                       "not end in \"clang\".")
                                    .arg(tensorflow, path),
                     .advice = Tr::tr("Find the folder in which this compiler is named just \"clang\", and "
                                      "put that folder first on PATH.")
                               + ' ' + condaAdvice()}};
    }
    return {};
}

// Only an installed compiler reads the machine's headers. The others bring their own.
Objections objectionsToHeaders(const Inputs &inputs, const Toolchain &toolchain)
{
    const Compiler &compiler = toolchain.compiler;
    const Tables::Toolkit limits = limitsOf(toolchain);
    const QString cuda = series(toolchain.toolkit).toString();
    if (compiler.from != From::Installed)
        return {};
    const QList<ForeseenFailure> clashes =
        inevitableFailures({{"cuda", cuda}, {"glibc", inputs.host.glibc.toString()}});
    if (!clashes.isEmpty())
        return {{.message = clashes.first().explanation,
                 .advice = Tr::tr("Use a compiler from conda-forge, which comes with older header files.")
                           + ' ' + condaAdvice()}};
    const int gcc = newestInstalledGcc(inputs);
    if (compiler.isClang() && limits.gcc > 0 && gcc > limits.gcc)
        return {
            {.level = Level::Warn,
             .message = Tr::tr("%1 takes its C++ headers from gcc %2, which is newer than CUDA %3 supports.")
                            .arg(compiler.name())
                            .arg(gcc)
                            .arg(cuda),
             .advice = Tr::tr("Use a compiler from conda-forge, which comes with older header files.") + ' '
                       + condaAdvice()}};
    return {};
}

Objections objectionsInAnyRole(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    return objectionsOfTensorFlow(inputs, goal, toolchain.compiler)
           + objectionsOfRules(inputs, goal, toolchain) + absence(inputs, toolchain.compiler)
           + objectionsToHeaders(inputs, toolchain) + doubtOfOwnCompiler(goal, toolchain.compiler);
}

Objections objectionsToCodes(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const Compiler &clang = toolchain.compiler;
    Objections objections;
    for (const Code &code : realCodes(goal, toolchain)) {
        const std::optional<bool> accepts = clangAccepts(inputs, clang, code);
        const int first = tables().capabilities[code.capability].first.value(code.suffix).clang;
        if (!accepts) {
            objections.append(
                {Level::Unknown,
                 Tr::tr("It is not known whether %1 can compile for %2.").arg(clang.name(), code.name())});
        } else if (!*accepts && first > clang.version) {
            objections.append(
                {.message = Tr::tr("%1 is too old for %2, which needs clang %3 or newer, or nvcc.")
                                .arg(clang.name(), code.name())
                                .arg(first)});
        } else if (!*accepts) {
            objections.append({.message = Tr::tr("%1 cannot compile for %2, but NVIDIA's compiler nvcc can.")
                                              .arg(clang.name(), code.name())});
        }
    }
    return objections;
}

Objections objectionsToDeviceClang(const Inputs &inputs, const Toolchain &toolchain)
{
    const Compiler &clang = toolchain.compiler;
    if (clang.version < limitsOf(toolchain).deviceClang)
        return {{.message = Tr::tr("%1 cannot package GPU code with CUDA %2.")
                                .arg(clang.name(), series(toolchain.toolkit).toString())}};
    if (clang.from == From::Installed && inputs.host.tool("ld.lld").absent() && chooseConda(inputs).isEmpty())
        return {{.message = Tr::tr("When clang compiles the GPU code, TensorFlow needs the linker lld, but "
                                   "ld.lld is not on PATH."),
                 .advice = Tr::tr("Install the missing program.") + ' ' + condaAdvice(),
                 .command = installCommand(inputs, "ld.lld")}};
    return {};
}

Objections objectionsOfNvcc(const Inputs &inputs, const Toolchain &toolchain)
{
    const Compiler &compiler = toolchain.compiler;
    const int newest = compiler.isClang() ? limitsOf(toolchain).clang : limitsOf(toolchain).gcc;
    const bool isTensorFlowsOwn = compiler.isClang() && compiler.version == compilingTables().usualClang;
    if (isTensorFlowsOwn || (newest > 0 && compiler.version <= newest))
        return {};
    if (newest == 0)
        return {
            {Level::Unknown,
             Tr::tr("It is not known whether this version of nvcc works with %1.").arg(originOf(compiler))}};
    const QString refusal = Tr::tr("nvcc %1 refuses %2. The newest version that it accepts is %3 %4.")
                                .arg(series(toolchain.toolkit).toString(), compiler.name(), compiler.kind)
                                .arg(newest);
    if (compiler.isClang())
        return {
            {Level::Warn, refusal,
             Tr::tr("TensorFlow switches off nvcc's version check for clang, so the build may still work.")}};
    return {{.message = refusal,
             .advice = Tr::tr("Install gcc %1 or older alongside your current gcc.").arg(newest) + ' '
                       + condaAdvice(),
             .command = installGccCommand(inputs, {newest, newest - 1})}};
}

Check deviceCompilerCheck(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const QString &typed = optionsOf(inputs).clangVersion;
    Check check{"cuda-compiler", Level::Ok, Tr::tr("GPU compiler"),
                Tr::tr("The GPU code will be compiled by nvcc, which comes with the CUDA toolkit and "
                       "supports the same cards as the toolkit.")};
    if (!typed.isEmpty() && findVersion(typed).isNull()
        && !typed.contains(QString::number(toolchain.compiler.version)))
        return {check.id, Level::Stop, check.title,
                Tr::tr("\"%1\" is not a clang version. Enter a number such as 20.").arg(typed.left(30))};
    if (toolchain.usesNvcc)
        return check;
    check.message = originOf(toolchain.compiler) + '.';
    return judged(check, objectionsToCodes(inputs, goal, toolchain)
                             + objectionsToDeviceClang(inputs, toolchain)
                             + objectionsInAnyRole(inputs, goal, toolchain));
}

QString hostCompilerText(const Inputs &inputs, const Goal &goal, const Compiler &compiler)
{
    QString text = Tr::tr("%1 will compile the code that runs on the processor.").arg(originOf(compiler));
    const bool downloads = !compilingOf(goal.tensorflow).downloadedClangs.isEmpty();
    const QStringList sets = setsBeyond(inputs, compiler);
    if (compiler.from == From::Bazel)
        text += ' ' + Tr::tr("This machine's own compilers will not be used.");
    else if (inputs.answers.practice && downloads)
        text += ' ' + Tr::tr("A real build of this TensorFlow can download its own clang instead.");
    else if (!inputs.answers.practice && !sets.isEmpty())
        text += ' '
                + Tr::tr("This compiler or its assembler does not support the instruction sets %1, so "
                         "TensorFlow Lite's routines that use them will be left out.")
                      .arg(sets.join(", "));
    return text;
}

Check hostCompilerCheck(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    static const QRegularExpression form(R"(^(auto|(gcc|g\+\+|clang(\+\+)?)[ -]?(\d{1,2}(\.\d+)*)?)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const Check check{"host-compiler", Level::Ok, Tr::tr("Host compiler"),
                      hostCompilerText(inputs, goal, toolchain.compiler)};
    if (!optionsOf(inputs).hostCompiler.contains(form))
        return {check.id, Level::Stop, check.title,
                Tr::tr("\"%1\" is not a host compiler. Enter a name such as gcc, gcc-13 or clang-18.")
                    .arg(optionsOf(inputs).hostCompiler.left(30))};
    const Objections general = objectionsInAnyRole(inputs, goal, toolchain);
    if (toolchain.compiler.version == 0)
        return judged(notDetected(check.id, check.title), general);
    return judged(check, general + objectionsOfNvcc(inputs, toolchain));
}

} // namespace

Checks compilerChecks(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    Checks checks{deviceCompilerCheck(inputs, goal, toolchain)};
    if (toolchain.usesNvcc)
        checks << hostCompilerCheck(inputs, goal, toolchain);
    return checks;
}

} // namespace tfb::cuda
