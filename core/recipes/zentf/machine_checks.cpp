#include "core/base/tr.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/guidance.h"
#include "core/recipes/zentf/tables.h"

#include <QRegularExpression>

namespace tfb::zentf {
namespace {

Check systemCheck(const Inputs &inputs, const Choices &choices)
{
    const HostFacts &host = inputs.host;
    Check check = notDetected("os", Tr::tr("System"));
    const QString name = QString(host.osId + ' ' + host.osVersion).trimmed();
    const QString prefix = name.isEmpty() ? QString() : name + ". ";
    if (choices.osFamily == "debian" || choices.osFamily == "rhel") {
        check.level = Level::Ok;
        check.message =
            prefix
            + (choices.osFamily == "debian" ? Tr::tr("This system is in the Debian and Ubuntu family.")
                                            : Tr::tr("This system is in the RHEL family, so the build will "
                                                     "set ZENDNNL_MANYLINUX_BUILD=1."));
        if (!inputs.answers.osFamily.isEmpty())
            check.message += ' ' + Tr::tr("You chose this family in the settings.");
    } else if (!choices.osFamily.isEmpty()) {
        check.level = Level::Warn;
        check.message =
            prefix + Tr::tr("zentf's documentation covers only the Ubuntu and RHEL families of Linux.");
        check.advice = Tr::tr("If this system keeps its libraries in lib64, choose RHEL as the kind of Linux "
                              "(os_family = \"rhel\").");
    }
    return check;
}

Check architectureCheck(const HostFacts &host)
{
    const QString title = Tr::tr("Architecture");
    if (host.arch.isEmpty())
        return notDetected("arch", title);
    if (host.arch == "x86_64")
        return {"arch", Level::Ok, title, host.arch};
    return {
        "arch", Level::Stop, title,
        Tr::tr("zentf runs only on x86-64, and this machine is %1.").arg(host.arch),
        host.arch == "aarch64" ? Tr::tr(
            "Build on an x86-64 machine, or use the ready-made TensorFlow on this machine, without zentf.")
                               : Tr::tr("Build on an x86-64 machine.")};
}

Check processorCheck(const HostFacts &host)
{
    const QString title = Tr::tr("Processor");
    if (host.cpuVendor.isEmpty())
        return notDetected("cpu", title);
    QString text = host.cpuModel.isEmpty() ? host.cpuVendor : host.cpuModel;
    if (host.cores)
        text += ", " + Tr::tr("%n physical core(s)", nullptr, *host.cores);
    if (host.cores && host.usableCpus && *host.usableCpus < *host.cores)
        text += ' ' + Tr::tr("(%1 available to you)").arg(*host.usableCpus);
    if (host.cpuVendor.contains("AMD", Qt::CaseInsensitive))
        return {"cpu", Level::Ok, title, text + '.'};
    return {"cpu", Level::Warn, title,
            Tr::tr("%1. zentf is tuned for AMD processors and may be slower on this processor.").arg(text),
            Tr::tr("Compare zentf's speed with standard TensorFlow before you rely on it.")};
}

Check featuresCheck(const HostFacts &host)
{
    const QString title = Tr::tr("Processor features");
    if (!host.cpuFeatures)
        return notDetected("cpu-features", title);
    const QString advice =
        Tr::tr("If this is a virtual machine, set its processor type to that of its host.");
    if (!host.cpuFeatures->contains("avx2")) {
        if (host.cpuFeatures->contains("avx"))
            return {
                "cpu-features", Level::Warn, title,
                Tr::tr("This processor has no AVX2 instructions, which ZenDNN uses for its calculations."),
                advice};
        return {"cpu-features", Level::Stop, title,
                Tr::tr("This processor has no AVX instructions, which the ready-made TensorFlow needs."),
                advice};
    }
    const QString features = host.cpuFeatures->filter(QRegularExpression("avx|fma")).join(", ").toUpper();
    return {"cpu-features", Level::Ok, title,
            hasBf16(host) == true ? features + '.'
                                  : Tr::tr("The processor has %1, but no BF16 instructions.").arg(features)};
}

Check gpuCheck(const HostFacts &host)
{
    if (!host.gpus)
        return notDetected("gpu", Tr::tr("GPU"));
    QStringList lines;
    for (const Gpu &gpu : *host.gpus) {
        const QString capability =
            gpu.computeCapability.isEmpty() ? Tr::tr("unknown") : gpu.computeCapability;
        const QString withoutVersion = gpu.kernelModule.isEmpty() ? Tr::tr("unknown") : Tr::tr("not running");
        const QString driver = gpu.driver.isEmpty() ? withoutVersion : gpu.driver;
        lines.append(Tr::tr("%1: compute capability %2, driver %3.").arg(gpu.name, capability, driver));
    }
    lines.append(lines.isEmpty() && host.hiddenGpus.isEmpty()
                     ? Tr::tr("This machine has no NVIDIA GPU, and this build does not need a GPU.")
                     : Tr::tr("This build uses only the processor."));
    return {"gpu", Level::Ok, Tr::tr("GPU"), lines.join('\n')};
}

} // namespace

Checks machineChecks(const Inputs &inputs, const Choices &choices)
{
    const HostFacts &host = inputs.host;
    Checks checks{systemCheck(inputs, choices), architectureCheck(host), processorCheck(host),
                  featuresCheck(host)};
    for (Check &check : checks) {
        // The practice build imports the stock wheel too.
        const bool holdsForPractice = check.id == "cpu-features" && lacksAvx(host);
        if (inputs.answers.practice && check.level >= Level::Warn && !holdsForPractice) {
            check = {
                check.id, Level::Ok, check.title,
                Tr::tr("This does not affect the practice build, but it would affect a real zentf build: %1")
                    .arg(check.message)};
        }
    }
    const bool compilesZentf = inputs.answers.fromSource() && !inputs.answers.practice;
    const MemoryNeeds toCompile{
        3.5, std::max(7.0, host.cores.value_or(0) * 1.0),
        Tr::tr("That may not be enough memory: ZenDNN's own build starts compilers for every core, "
               "regardless of the number of parallel jobs that you set.")};

    const Version glibc = inputs.answers.fromSource()
                              ? toolTables().releases[series(choices.tensorflow)].glibc
                              : tables().publishedGlibc;
    return checks
           + Checks{memoryCheck(host, compilesZentf ? toCompile : MemoryNeeds()),
                    diskCheck(inputs, choices, costOf(inputs).diskGib), glibcCheck(inputs, choices, glibc),
                    virtualisationCheck(host), gpuCheck(host)};
}

} // namespace tfb::zentf
