#include "core/base/tr.h"
#include "core/recipes/cuda/stock_tables.h"
#include "core/recipes/cuda/toolchain.h"

namespace tfb::cuda {
namespace {

Check toolkitCheck(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const Version &toolkit = toolchain.toolkit;
    Check check{"cuda-toolkit", Level::Stop, Tr::tr("CUDA toolkit"), {}};
    if (toolkit.isNull()) {
        check.message = Tr::tr("\"%1\" is not a CUDA version. Enter a version such as 12.9.1.")
                            .arg(optionsOf(inputs).toolkit.left(30));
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
    check.message = Tr::tr("The settings combine CUDA %1 with TensorFlow %2.")
                        .arg(toolkit.toString(), series(goal.tensorflow).toString())
                    + ' ' + verdict.reason;
    if (!verdict.source.isEmpty())
        check.message += ' ' + Tr::tr("Source: %1.").arg(verdict.source);
    if (check.level != Level::Stop && toolkit.majorVersion() < 12) {
        check.level = Level::Warn;
        check.advice = Tr::tr("pip installs the libraries of CUDA 12 with TensorFlow, so you would have to "
                              "supply the libraries of this older CUDA version yourself.");
    }
    return check;
}

// Those of the cards that the build can run on. With no card to go by, those that it has code for.
QList<int> servedCapabilities(const Goal &goal, const Toolchain &toolchain)
{
    QList<int> capabilities;
    if (goal.targets.isEmpty())
        std::ranges::transform(toolchain.codes, std::back_inserter(capabilities), &Code::capability);
    for (const Target &target : goal.targets) {
        if (reachOf(toolchain.codes, target.capability) != Reach::None)
            capabilities.append(target.capability);
    }
    return capabilities;
}

Check cudnnCheck(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    const QString cudnn = toolchain.cudnn.toString();
    const auto result = [](Level level, const QString &message) {
        return Check{"cudnn", level, "cuDNN", message};
    };
    if (toolchain.cudnn.isNull())
        return result(Level::Stop, Tr::tr("\"%1\" is not a cuDNN version. Enter a version such as 9.10.2.")
                                       .arg(optionsOf(inputs).cudnn.left(30)));
    if (!goal.release.cudnns.contains(toolchain.cudnn)) {
        return goal.listsBind
                   ? result(
                       Level::Stop,
                       Tr::tr("This TensorFlow cannot download cuDNN %1. It can download these versions: %2.")
                           .arg(cudnn, toStrings(goal.release.cudnns).join(", ")))
                   : result(Level::Unknown, Tr::tr("cuDNN %1 is not among the versions that this app "
                                                   "supports, so it is not known whether it works.")
                                                .arg(cudnn));
    }
    Version least = tables().toolkits.value(series(toolchain.toolkit)).leastCudnn;
    for (const Code &code : toolchain.codes)
        least = std::max(least, tables().capabilities.value(code.capability).cudnn);
    // One that the app chose is too old only where the toolkit is.
    if (toolchain.cudnn < least && !optionsOf(inputs).cudnn.isEmpty())
        return result(
            Level::Stop,
            Tr::tr("cuDNN %1 is too old for this card and CUDA toolkit, which need cuDNN %2 or newer.")
                .arg(cudnn, least.toString()));
    const Version &dropping = stockTables().firstCudnnWithoutOldCards;
    for (const int capability : servedCapabilities(goal, toolchain)) {
        if (toolchain.cudnn >= dropping && capability < stockTables().oldestCardOfNewCudnn)
            return result(Level::Stop,
                          Tr::tr("cuDNN %1 has no code for compute capability %2, so convolutions would "
                                 "fail. Support for such cards was dropped in cuDNN %3.")
                              .arg(cudnn, described(capability), dropping.toString()));
    }
    return result(Level::Ok, Tr::tr("Bazel will download cuDNN %1, NVIDIA's library for convolutions, "
                                    "together with the CUDA toolkit.")
                                 .arg(cudnn));
}

} // namespace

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
        return Tr::tr("CUDA %1 is too new for compute capability %2. The last version that can compile for "
                      "such cards is CUDA %3.")
            .arg(cuda, described(code.capability), known.until.toString());
    if (series(toolkit) < known.first.value(code.suffix).cuda)
        return Tr::tr("CUDA %1 is too old for %2, which needs CUDA %3 or newer.")
            .arg(cuda, code.name(), known.first[code.suffix].cuda.toString());
    return Tr::tr("The nvcc compiler of CUDA %1 cannot compile for %2.").arg(cuda, code.name());
}

Checks toolchainChecks(const Inputs &inputs, const Goal &goal, const Toolchain &toolchain)
{
    Checks checks = codeChecks(inputs, goal, toolchain.codes);
    checks << toolkitCheck(inputs, goal, toolchain) << cudnnCheck(inputs, goal, toolchain)
           << compilerChecks(inputs, goal, toolchain);
    if (!inputs.answers.practice && !toolchain.toolkit.isNull())
        checks << driverCheck(goal, toolchain.toolkit, toolchain.codes);
    return checks;
}

} // namespace tfb::cuda
