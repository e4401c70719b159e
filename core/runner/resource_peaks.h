#pragma once

#include "core/probe/probe.h"

namespace tfb {

// How short memory and disk ran during a step. A log often cannot show that.
class ResourcePeaks
{
public:
    // The sample from before the step, if there is one.
    explicit ResourcePeaks(const std::optional<ResourceUse> &before = {});

    void add(const ResourceUse &use);

    // Lines for the log of a failed step. Rules match them, so they are never translated.
    QByteArray notes(std::optional<int> exitStatus) const;

private:
    std::optional<qint64> m_killsBefore;
    ResourceUse m_worst;
};

// Of a program that a signal ended, or empty.
QString signalNameOf(int exitStatus);

} // namespace tfb
