#include "core/base/tr.h"
#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/cuda/toolchain.h"

#include <QRegularExpression>

namespace tfb::cuda {
namespace {

using From = Compiler::From;

// A capability that does not exist has its own check. The compilers are judged by what it stands in for.
Codes realCodes(const Goal &goal, const Toolchain &toolchain)
{
    Codes codes = toolchain.codes;
    const auto isUnknown = [](const Code &code) { return !tables().capabilities.contains(code.capability); };
    if (codes.removeIf(isUnknown) > 0) {
        for (const Target &target : goal.targets)
            codes.append(Code{target.capability});
        codes.removeIf(isUnknown);
    }
    return codes;
}

Check toolkitCheck(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const Version &toolkit = toolchain.toolkit;
    Check check{"cuda-toolkit", Level::Stop, Tr::tr("CUDA toolkit"), {}};
    if (toolkit.isNull()) {
        check.message =
            Tr::tr("\"%1\" is not a CUDA version, such as 12.9.1.").arg(optionsOf(inputs).toolkit.left(30));
        return check;
    }
    for (const Code &code : realCodes(goal, toolchain)) {
        if (toolkitAccepts(inputs, toolkit, code) == false) {
            check.message = toolkitRefusal(toolkit, code);
            return check;
        }
    }
    const Verdict verdict = toolkitVerdict(goal, toolkit);
    const QList<Level> levels{Level::Ok, verdict.needsPatches ? Level::Warn : Level::Ok, Level::Unknown,
                              Level::Stop};
    check.level = levels[static_cast<int>(verdict.standing)];
    check.message =
        Tr::tr("CUDA %1 with TensorFlow %2.").arg(toolkit.toString(), series(goal.tensorflow).toString())
        + ' ' + verdict.reason;
    if (!verdict.source.isEmpty())
        check.message += ' ' + Tr::tr("Source: %1.").arg(verdict.source);
    if (check.level != Level::Stop && toolkit.majorVersion() < 12) {
        check.level = Level::Warn;
        check.advice = Tr::tr("The libraries that pip adds to the wheel are those of CUDA 12, so you would "
                              "have to supply your own.");
    }
    return check;
}

Check cudnnCheck(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const QString cudnn = toolchain.cudnn.toString();
    const auto result = [](Level level, const QString &message) {
        return Check{"cudnn", level, "cuDNN", message};
    };
    if (toolchain.cudnn.isNull())
        return result(
            Level::Stop,
            Tr::tr("\"%1\" is not a cuDNN version, such as 9.10.2.").arg(optionsOf(inputs).cudnn.left(30)));
    if (!goal.release.cudnns.contains(toolchain.cudnn)) {
        return goal.listsBind
                   ? result(Level::Stop, Tr::tr("This TensorFlow cannot download cuDNN %1. It knows %2.")
                                             .arg(cudnn, toStrings(goal.release.cudnns).join(", ")))
                   : result(Level::Unknown, Tr::tr("cuDNN %1 is not in the app's tables.").arg(cudnn));
    }
    Version least = tables().toolkits.value(series(toolchain.toolkit)).leastCudnn;
    for (const Code &code : toolchain.codes)
        least = std::max(least, tables().capabilities.value(code.capability).cudnn);
    // One that the app chose is too old only where the toolkit is.
    if (toolchain.cudnn < least && !optionsOf(inputs).cudnn.isEmpty())
        return result(Level::Stop, Tr::tr("cuDNN %1 is too old for this card and toolkit, which need %2.")
                                       .arg(cudnn, least.toString()));
    return result(Level::Ok,
                  Tr::tr("cuDNN %1, NVIDIA's library for convolutions. Bazel downloads it and the toolkit.")
                      .arg(cudnn));
}

QString originOf(const Compiler &compiler)
{
    if (compiler.from == From::Conda)
        return Tr::tr("%1 from conda-forge").arg(compiler.name());
    return compiler.from == From::Bazel ? Tr::tr("%1, which Bazel downloads").arg(compiler.name())
                                        : compiler.name();
}

Check missing(const Inputs &inputs, Check check, const Compiler &compiler)
{
    const QString family = inputs.answers.osFamily.isEmpty() ? inputs.host.osFamily : inputs.answers.osFamily;
    check.level = Level::Stop;
    check.message = Tr::tr("%1 is not installed.").arg(compiler.name());
    check.advice = Tr::tr("Install it.") + ' ' + condaAdvice();
    check.command = compiler.isClang()
                        ? installCommand(family, QString("clang-%1").arg(compiler.version), "clang")
                        : installCommand(family, QString("g++-%1").arg(compiler.version), "gcc-c++");
    return check;
}

Check deviceCompilerCheck(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const Compiler &clang = toolchain.compiler;
    Check check{"cuda-compiler", Level::Ok, Tr::tr("GPU compiler"),
                Tr::tr("nvcc, from the toolkit. It knows each card that the toolkit does.")};
    if (!optionsOf(inputs).clangVersion.isEmpty() && findVersion(optionsOf(inputs).clangVersion).isNull()
        && !optionsOf(inputs).clangVersion.contains(QString::number(clang.version)))
        return {check.id, Level::Stop, check.title,
                Tr::tr("\"%1\" is not a clang version, such as 20.")
                    .arg(optionsOf(inputs).clangVersion.left(30))};
    if (toolchain.usesNvcc)
        return check;
    check.message = originOf(clang) + '.';
    for (const Code &code : realCodes(goal, toolchain)) {
        const std::optional<bool> accepts = clangAccepts(inputs, clang, code);
        const int first = tables().capabilities[code.capability].first.value(code.suffix).clang;
        if (accepts == false) {
            return {check.id, Level::Stop, check.title,
                    first > clang.version
                        ? Tr::tr("%1 is too old for %2, which needs clang %3 or newer, or nvcc.")
                              .arg(clang.name(), code.name())
                              .arg(first)
                        : Tr::tr("%1 cannot compile %2. nvcc can.").arg(clang.name(), code.name())};
        }
        if (!accepts)
            check = {check.id, Level::Unknown, check.title,
                     Tr::tr("Whether %1 knows %2 is not known.").arg(clang.name(), code.name())};
    }
    const int leastClang = tables().toolkits.value(series(toolchain.toolkit)).deviceClang;
    if (clang.version < leastClang)
        return {check.id, Level::Stop, check.title,
                Tr::tr("%1 cannot package GPU code with CUDA %2.")
                    .arg(clang.name(), series(toolchain.toolkit).toString())};
    return clang.from == From::Nowhere ? missing(inputs, check, clang) : check;
}

Check hostCompilerCheck(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    static const QRegularExpression form(R"(^(auto|(gcc|g\+\+|clang(\+\+)?)[ -]?(\d{1,2}(\.\d+)*)?)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const Compiler &compiler = toolchain.compiler;
    const Tables::Toolkit limits = tables().toolkits.value(series(toolchain.toolkit));
    const int newest = compiler.isClang() ? limits.clang : limits.gcc;
    Check check{"host-compiler", Level::Ok, Tr::tr("Host compiler"),
                Tr::tr("%1, for the code that runs on the processor.").arg(originOf(compiler))};
    if (!optionsOf(inputs).hostCompiler.contains(form))
        return {check.id, Level::Stop, check.title,
                Tr::tr("\"%1\" is not a host compiler, such as gcc, gcc-13 or clang-18.")
                    .arg(optionsOf(inputs).hostCompiler.left(30))};
    if (compiler.from == From::Nowhere)
        return missing(inputs, check, compiler);
    if (compiler.version == 0)
        return notDetected(check.id, check.title);
    if (newest == 0) {
        check.level = Level::Unknown;
    } else if (compiler.version > newest) {
        check.message = Tr::tr("nvcc %1 refuses %2: the newest that it takes is %3 %4.")
                            .arg(series(toolchain.toolkit).toString(), compiler.name(), compiler.kind)
                            .arg(newest);
        check.level = compiler.isClang() ? Level::Warn : Level::Stop;
        check.advice = compiler.isClang()
                           ? Tr::tr("TensorFlow switches that test off for clang, so it may still work.")
                           : Tr::tr("Install gcc %1 beside it.").arg(newest) + ' ' + condaAdvice();
        if (!compiler.isClang())
            check.command = installCommand(inputs.host.osFamily, QString("g++-%1").arg(newest),
                                           QString("gcc-toolset-%1").arg(newest));
    } else if (goal.release.downloadsClang && !compiler.isClang() && !inputs.answers.practice) {
        check.message += ' ' + Tr::tr("This TensorFlow also downloads a clang of its own.");
    }
    return check;
}

} // namespace

std::optional<bool> toolkitAccepts(const Inputs &inputs, const Version &toolkit, const Code &code)
{
    // Its list leaves out the suffixes.
    const Tool nvcc = inputs.host.tool("nvcc");
    if (!nvcc.gpuCodes.isEmpty() && series(nvcc.version) == series(toolkit) && code.suffix.isEmpty())
        return nvcc.gpuCodes.contains(code.name());
    return toolkitCompiles(toolkit, code);
}

std::optional<bool> clangAccepts(const Inputs &inputs, const Compiler &clang, const Code &code)
{
    const QStringList own = inputs.host.tool(clang.tool).gpuCodes;
    return own.isEmpty() ? clangCompiles(clang.version, code) : own.contains(code.name());
}

QString toolkitRefusal(const Version &toolkit, const Code &code)
{
    const Tables::Capability known = tables().capabilities.value(code.capability);
    const QString cuda = series(toolkit).toString();
    if (!known.until.isNull() && series(toolkit) > known.until)
        return Tr::tr("CUDA %1 is too new for %2: the last toolkit that compiles it is %3.")
            .arg(cuda, described(code.capability), known.until.toString());
    if (series(toolkit) < known.first.value(code.suffix).cuda)
        return Tr::tr("CUDA %1 is too old for %2, which needs %3 or newer.")
            .arg(cuda, code.name(), known.first[code.suffix].cuda.toString());
    return Tr::tr("The nvcc of CUDA %1 does not know %2.").arg(cuda, code.name());
}

Checks toolchainChecks(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    Checks checks = codeChecks(inputs, goal, toolchain.codes);
    checks << toolkitCheck(inputs, goal, toolchain) << cudnnCheck(inputs, goal, toolchain)
           << deviceCompilerCheck(inputs, goal, toolchain);
    if (toolchain.usesNvcc)
        checks << hostCompilerCheck(inputs, goal, toolchain);
    if (!inputs.answers.practice && !toolchain.toolkit.isNull())
        checks << driverCheck(goal, toolchain.toolkit, toolchain.codes);
    return checks;
}

} // namespace tfb::cuda
