#pragma once

#include "core/host/host.h"
#include "core/model/host_facts.h"

namespace tfb {

// Whatever takes a host throws NoAnswer rather than return half of the facts.

// Takes a few seconds. Free disk is that of the folder, or of the nearest one above it that exists.
HostFacts probeHost(Host &host, const QString &workspaceRoot);

// Takes a moment.
HostFacts probeHostWithoutTools(Host &host, const QString &workspaceRoot);

// resources/host/probe.sh, with the functions that it needs.
QString probeScript();
// Of the output of resources/host/describe_node.sh.
QString likenessIn(const QString &description);
// Makes sense of the probe's output.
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
// Makes sense of the output of resources/host/resources.sh.
ResourceUse parseResources(const QString &output);

} // namespace tfb
