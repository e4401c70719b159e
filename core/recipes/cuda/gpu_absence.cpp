#include "core/recipes/cuda/gpu_absence.h"

#include "core/base/tr.h"

namespace tfb::cuda {

QString selectionText(const HostFacts &host)
{
    return "CUDA_VISIBLE_DEVICES=\"" + host.cudaVisibleDevices.value_or(QString()).left(100) + '"';
}

QString hiddenText(const HostFacts &host)
{
    QStringList names;
    std::ranges::transform(host.hiddenGpus, std::back_inserter(names), &Gpu::name);
    return Tr::tr("%1 hides %2.").arg(selectionText(host), names.join(", "));
}

std::pair<QString, QString> whyNoCard(const HostFacts &host)
{
    const QString &error = host.gpuError;
    const Gpu card = host.gpus.value_or(QList<Gpu>()).value(0);
    const QString said = Tr::tr("nvidia-smi failed: %1").arg(error);
    if (!host.hiddenGpus.isEmpty())
        return {hiddenText(host), Tr::tr("Unset that variable, or name a card in it, then check again.")};
    if (error == "timeout")
        return {Tr::tr("nvidia-smi gave no answer in time, so the driver is probably stuck."),
                Tr::tr("Reboot, then check again. If it is only slow, turn on persistence mode with \"sudo "
                       "nvidia-smi -pm 1\".")};
    if (error.contains("version mismatch"))
        return {said, Tr::tr("The driver was upgraded while the old one is loaded. Reboot.")};
    if (host.virtualisation == "wsl") {
        return {error.isEmpty() ? Tr::tr("WSL shows no NVIDIA GPU.") : said,
                Tr::tr("Install NVIDIA's driver in Windows, and use WSL 2. Never install a Linux driver "
                       "inside WSL.")};
    }
    if (error.contains("No devices were found"))
        return {said, Tr::tr("RTX 50 and other Blackwell cards need the driver's open kernel modules.")};
    if (card.kernelModule == "vfio-pci")
        return {Tr::tr("%1 is reserved for a virtual machine.").arg(card.name),
                Tr::tr("Verify inside that machine.")};
    if (!card.name.isEmpty()) {
        QString problem = Tr::tr("%1 is fitted, but NVIDIA's driver is not running.").arg(card.name);
        if (!error.isEmpty())
            problem += ' ' + said;
        return {problem,
                host.virtualisation == "container"
                    ? Tr::tr("Start the container with --gpus all.")
                    : Tr::tr("Install the driver and reboot. Secure Boot can keep it from loading.")};
    }
    if (!error.isEmpty())
        return {said, Tr::tr("Get nvidia-smi to list the card, then check again.")};
    if (host.virtualisation == "vm") {
        return {Tr::tr("This virtual machine has no GPU passed through to it."),
                host.hypervisor.contains("VMware")
                    ? Tr::tr("VMware Workstation cannot give a guest a CUDA device; that takes ESXi. On "
                             "Windows, use WSL 2 instead.")
                    : Tr::tr("Pass one through, or use the real machine.")};
    }
    return {Tr::tr("This machine has no NVIDIA GPU."),
            host.virtualisation == "container" ? Tr::tr("Start the container with --gpus all.") : QString()};
}

} // namespace tfb::cuda
