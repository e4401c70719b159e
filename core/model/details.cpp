#include "core/model/details.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace tfb {

static QString orUnknown(const QString &value)
{
    return value.isEmpty() ? Tr::tr("unknown") : value;
}

static QString gpusOf(const HostFacts &facts)
{
    if (!facts.gpus)
        return facts.gpuError;
    QStringList lines;
    for (const Gpu &gpu : *facts.gpus) {
        if (gpu.kernelModule.isEmpty())
            lines << Tr::tr("%1, compute capability %2, driver %3")
                         .arg(gpu.name, orUnknown(gpu.computeCapability), orUnknown(gpu.driver));
        else
            lines << Tr::tr("%1 is in the machine, but NVIDIA's driver is not running.").arg(gpu.name);
    }
    for (const Gpu &gpu : facts.hiddenGpus)
        lines << Tr::tr("The variable %1 hides %2.").arg("CUDA_VISIBLE_DEVICES", gpu.name);
    return lines.isEmpty() ? Tr::tr("No NVIDIA GPU was found.") : lines.join('\n');
}

static QString countText(std::optional<int> count)
{
    return count ? QString::number(*count) : QString();
}

static QString sizeText(std::optional<double> gib)
{
    return gib ? gibText(*gib) : QString();
}

bool Detail::differsFrom(const Detail &other) const
{
    if (!comparedBy.isEmpty() && !other.comparedBy.isEmpty())
        return comparedBy != other.comparedBy;
    return value != other.value;
}

Details knownDetails(Details details)
{
    for (Detail &detail : details)
        detail.value = detail.value.trimmed();
    details.removeIf([](const Detail &detail) { return detail.value.isEmpty(); });
    return details;
}

Details describeMachine(const HostFacts &facts)
{
    return knownDetails({{"name", Tr::tr("Name"), facts.name},
                         {"os", Tr::tr("System"), facts.osId + ' ' + facts.osVersion},
                         {"kernel", Tr::tr("Kernel"), facts.kernel},
                         {"glibc", "glibc", facts.glibc.toString()},
                         {"arch", Tr::tr("Architecture"), facts.arch},
                         {"cpu", Tr::tr("Processor"), facts.cpuModel},
                         {"cores", Tr::tr("Cores"), countText(facts.cores)},
                         {"memory", Tr::tr("Memory"), sizeText(facts.memoryGib)},
                         {"gpus", "GPU", gpusOf(facts)}});
}

Details describeCapacity(const HostFacts &facts)
{
    QStringList tools;
    for (auto tool = facts.tools.begin(); tool != facts.tools.end(); ++tool) {
        if (tool->present())
            tools << QString(tool.key() + ' ' + tool->version.toString()).trimmed();
    }
    const QStringList features = facts.cpuFeatures.value_or(QStringList());
    return knownDetails({{"cpu-features", Tr::tr("Processor features"), features.join(", ").toUpper()},
                         {"usable-cpus", Tr::tr("Usable processors"), countText(facts.usableCpus)},
                         {"virtualisation", Tr::tr("Kind of machine"), virtualisationText(facts)},
                         {"disk", Tr::tr("Free disk space"), sizeText(facts.diskFreeGib)},
                         {"tools", Tr::tr("Tools"), tools.join(", ")}});
}

QString virtualisationText(const HostFacts &facts)
{
    const StringMap kinds{{"none", Tr::tr("A physical machine.")},
                          {"vm", Tr::tr("A virtual machine.")},
                          {"wsl", Tr::tr("WSL, the Windows Subsystem for Linux.")},
                          {"container", Tr::tr("A container.")}};
    return kinds.value(facts.virtualisation);
}

} // namespace tfb
