#include "core/runner/resource_peaks.h"

#include <clocale>
#include <csignal>
#include <cstring>

namespace tfb {

constexpr double fullDiskGib = 0.1;
constexpr double fullMemoryShare = 0.95;

static QString exitStatusText(std::optional<int> status)
{
    if (!status)
        return "unknown";
    const QString signal = signalNameOf(*status);
    if (signal.isEmpty())
        return QString::number(*status);
    return QString("%1 (%2)").arg(*status).arg(signal);
}

ResourcePeaks::ResourcePeaks(const std::optional<ResourceUse> &before)
{
    if (before)
        m_killsBefore = before->memoryKills;
}

void ResourcePeaks::add(const ResourceUse &use)
{
    m_killsBefore = m_killsBefore.value_or(use.memoryKills);
    m_worst.memoryKills = use.memoryKills;
    m_worst.memoryTotalGib = use.memoryTotalGib;
    m_worst.memoryUsedGib = std::max(m_worst.memoryUsedGib, use.memoryUsedGib);
    if (use.diskFreeGib)
        m_worst.diskFreeGib = std::min(*use.diskFreeGib, m_worst.diskFreeGib.value_or(*use.diskFreeGib));
}

QByteArray ResourcePeaks::notes(std::optional<int> exitStatus) const
{
    QStringList notes;
    notes << "exit status " + exitStatusText(exitStatus);
    if (const qint64 kills = m_worst.memoryKills - m_killsBefore.value_or(0); kills > 0)
        notes << QString("the system killed %1 %2 for lack of memory during this step")
                     .arg(kills)
                     .arg(kills == 1 ? "process" : "processes");
    if (m_worst.memoryUsedGib > m_worst.memoryTotalGib * fullMemoryShare)
        notes << QString("memory in use rose to %1 GiB of %2 GiB")
                     .arg(m_worst.memoryUsedGib)
                     .arg(m_worst.memoryTotalGib);
    if (m_worst.diskFreeGib && *m_worst.diskFreeGib < fullDiskGib)
        notes << QString("free disk space fell to %1 MiB").arg(qRound(*m_worst.diskFreeGib * 1024));
    return "tfbuild: " + notes.join("\ntfbuild: ").toUtf8() + '\n';
}

QString signalNameOf(int exitStatus)
{
    constexpr int signalBase = 128;
    const int signal = exitStatus - signalBase;
    if (signal <= 0 || signal >= NSIG)
        return {};
    // Rules match the English names.
    static const locale_t english = newlocale(LC_ALL_MASK, "C", nullptr);
    const locale_t usual = uselocale(english);
    QString name = strsignal(signal);
    uselocale(usual);
    return name;
}

} // namespace tfb
