#pragma once

#include "core/host/host.h"
#include "core/recipe/inputs.h"

namespace tfb {

// Nothing if the answers make no request that Slurm could be asked about.
std::optional<SlurmOutlook> askSlurm(Host &host, const Answers &answers, const HostFacts &login);

// What a run knows of the compute node before its job starts.
class ComputeNode
{
public:
    // Forgets an earlier description that is old, or that would stop the run, so that a job looks again.
    ComputeNode(Host &host, const Inputs &inputs);

    // With the description that a job has left in the workspace, or else with the login node's, if the node
    // may well be like it.
    Inputs describedIn(Inputs inputs) const;

private:
    QString storedDescription() const;
    QString descriptionOfLoginNode(const Inputs &inputs) const;

    Host &m_host;
    QString m_file; // empty if no job has to look
    QString m_guess;
};

} // namespace tfb
