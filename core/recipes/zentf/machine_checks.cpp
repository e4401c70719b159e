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
        check.message = prefix
                        + (choices.osFamily == "debian"
                               ? Tr::tr("Debian and Ubuntu family.")
                               : Tr::tr("RHEL family, so the build sets ZENDNNL_MANYLINUX_BUILD=1."));
        if (!inputs.answers.osFamily.isEmpty())
            check.message += ' ' + Tr::tr("You chose this family.");
    } else if (!choices.osFamily.isEmpty()) {
        check.level = Level::Warn;
        check.message = prefix + Tr::tr("zentf is documented only for the Ubuntu and RHEL families.");
        check.advice = Tr::tr("If this system keeps its libraries in lib64, set the OS family to RHEL.");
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
    return {"arch", Level::Stop, title,
            Tr::tr("zentf runs only on x86-64, and this machine is %1.").arg(host.arch),
            host.arch == "aarch64" ? Tr::tr("Build on an x86-64 machine, or use stock TensorFlow here.")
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
        text += ' ' + Tr::tr("(you may use %1)").arg(*host.usableCpus);
    if (host.cpuVendor.contains("AMD", Qt::CaseInsensitive))
        return {"cpu", Level::Ok, title, text + '.'};
    return {"cpu", Level::Warn, title,
            Tr::tr("%1. zentf is tuned for AMD processors and may be slower here.").arg(text),
            Tr::tr("Compare it with stock TensorFlow before you rely on it.")};
}

Check featuresCheck(const HostFacts &host)
{
    const QString title = Tr::tr("Processor features");
    if (!host.cpuFeatures)
        return notDetected("cpu-features", title);
    const QString advice = Tr::tr("In a virtual machine, pass the host's processor type through.");
    if (!host.cpuFeatures->contains("avx2")) {
        if (host.cpuFeatures->contains("avx"))
            return {"cpu-features", Level::Warn, title, Tr::tr("No AVX2, which ZenDNN's kernels use."),
                    advice};
        return {"cpu-features", Level::Stop, title, Tr::tr("No AVX, which TensorFlow's wheels need."),
                advice};
    }
    const QString features = host.cpuFeatures->filter(QRegularExpression("avx|fma")).join(", ").toUpper();
    return {"cpu-features", Level::Ok, title,
            hasBf16(host) == true ? features + '.' : Tr::tr("%1. No BF16.").arg(features)};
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
                     ? Tr::tr("No NVIDIA GPU. This build needs none.")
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
            check = {check.id, Level::Ok, check.title,
                     Tr::tr("Waived for the practice build. For zentf: %1").arg(check.message)};
        }
    }
    const bool compilesZentf = inputs.answers.fromSource() && !inputs.answers.practice;
    const MemoryNeeds toCompile{3.5, std::max(7.0, host.cores.value_or(0) * 1.0),
                                Tr::tr("That may not be enough: ZenDNN's own build starts compilers for "
                                       "every core, whatever the jobs setting.")};

    const Version glibc = inputs.answers.fromSource()
                              ? toolTables().releases[series(choices.tensorflow)].glibc
                              : tables().publishedGlibc;
    return checks
           + Checks{memoryCheck(host, compilesZentf ? toCompile : MemoryNeeds()),
                    diskCheck(inputs, choices, costOf(inputs).diskGib), glibcCheck(inputs, choices, glibc),
                    virtualisationCheck(host), gpuCheck(host)};
}

} // namespace tfb::zentf
