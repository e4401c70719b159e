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
    return Tr::tr("The variable %1 hides %2.").arg(selectionText(host), names.join(", "));
}

std::pair<QString, QString> whyNoCard(const HostFacts &host)
{
    const QString &error = host.gpuError;
    const Gpu card = host.gpus.value_or(QList<Gpu>()).value(0);
    const QString said = Tr::tr("nvidia-smi failed: %1").arg(error);
    if (!host.hiddenGpus.isEmpty())
        return {hiddenText(host),
                Tr::tr("Unset that environment variable, or list a card in it, then check again.")};
    if (error == "timeout")
        return {Tr::tr("nvidia-smi did not answer in time, so the NVIDIA driver is probably stuck."),
                Tr::tr("Restart the machine, then check again. If the driver is only slow to answer, turn on "
                       "persistence mode with \"sudo nvidia-smi -pm 1\".")};
    if (error.contains("version mismatch"))
        return {said,
                Tr::tr("The driver was upgraded, but the old version is still loaded. Reboot the machine.")};
    if (host.virtualisation == "wsl") {
        return {error.isEmpty() ? Tr::tr("WSL shows no NVIDIA GPU.") : said,
                Tr::tr("Install NVIDIA's driver in Windows, and use WSL 2. Never install a Linux driver "
                       "inside WSL.")};
    }
    if (error.contains("No devices were found"))
        return {said, Tr::tr("RTX 50 and other Blackwell cards need the variant of the NVIDIA driver that "
                             "has open kernel modules.")};
    if (card.kernelModule == "vfio-pci")
        return {Tr::tr("%1 is reserved for a virtual machine.").arg(card.name),
                Tr::tr("Verify TensorFlow inside that virtual machine.")};
    if (!card.name.isEmpty()) {
        QString problem = Tr::tr("%1 is in the machine, but NVIDIA's driver is not running.").arg(card.name);
        if (!error.isEmpty())
            problem += ' ' + said;
        return {problem, host.virtualisation == "container"
                             ? Tr::tr("Start the container with --gpus all.")
                             : Tr::tr("Install the NVIDIA driver and reboot. If it is already installed, "
                                      "Secure Boot may be preventing it from loading.")};
    }
    if (!error.isEmpty())
        return {said, Tr::tr("Fix the driver so that nvidia-smi lists the card, then check again.")};
    if (host.virtualisation == "vm") {
        return {Tr::tr("This virtual machine has no GPU passed through to it."),
                host.hypervisor.contains("VMware")
                    ? Tr::tr("VMware Workstation cannot give a virtual machine access to a GPU for CUDA. "
                             "That needs VMware ESXi. On Windows, use WSL 2 instead.")
                    : Tr::tr("Pass a GPU through to the virtual machine, or use the real machine.")};
    }
    return {Tr::tr("This machine has no NVIDIA GPU."),
            host.virtualisation == "container" ? Tr::tr("Start the container with --gpus all.") : QString()};
}

} // namespace tfb::cuda
