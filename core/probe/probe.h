#pragma once

#include "core/host/host.h"
#include "core/model/host_facts.h"

namespace tfb {

// Whatever takes a host throws NoAnswer rather than return half of the facts.

// Takes a few seconds. Free disk is that of the folder, or of the nearest one above it that exists.
HostFacts probeHost(Host &host, const QString &workspaceRoot);

// Takes a moment.
HostFacts probeHostWithoutTools(Host &host, const QString &workspaceRoot);

// Makes sense of the output of resources/host/probe.sh.
HostFacts parseProbe(const QString &output);

struct ResourceUse
{
    double memoryUsedGib = 0;
    double memoryTotalGib = 0;
    std::optional<double> diskFreeGib;
    qint64 memoryKills = 0; // processes that the kernel has killed for memory since boot
    // Since boot, in the kernel's ticks; the load is the ratio of their growth.
    double cpuBusy = 0;
    double cpuTotal = 0;
};

ResourceUse sampleResources(Host &host, const QString &workspace);

} // namespace tfb
