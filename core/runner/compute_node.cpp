#include "core/runner/compute_node.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/text.h"
#include "core/model/shell.h"
#include "core/planning/planning.h"
#include "core/probe/probe.h"
#include "core/recipe/placement/slurm.h"
#include "core/recipe/placement/slurm_request.h"

namespace tfb {

using namespace std::chrono_literals;

std::optional<SlurmOutlook> askSlurm(Host &host, const Answers &answers, const HostFacts &login)
{
    const Tool sbatch = login.tool("sbatch");
    if (!answers.usesSlurm() || !sbatch.present() || mistakeInRequest(answers))
        return std::nullopt;
    const QStringList request = sbatchOptions(answers);
    const Host::Output output = host.run(resourceText("host/slurm_outlook.sh"),
                                         QStringList{sbatch.path, answers.partition} + request, 60s);
    return SlurmOutlook{.request = request,
                        .isAccepted = output.succeeded,
                        .answer = textAfter(output.text, "\n").trimmed(),
                        .isOnlyNode = firstLineOf(output.text) == "only-node"};
}

static bool wouldStop(Inputs inputs, const QString &description)
{
    inputs.computeNode = parseProbe(description);
    return firstStop(recipeChecks(inputs)) != nullptr;
}

ComputeNode::ComputeNode(Host &host, const Inputs &inputs)
    : m_host(host)
{
    if (!needsNodeProbe(inputs) || mistakeInRequest(inputs.answers))
        return;
    m_file = nodeDescriptionFile(inputs.answers, recipeSetup(inputs).workspace);
    if (const QString stored = storedDescription(); !stored.isEmpty()) {
        // A resumed run keeps its node, since a new look would make it start from the top.
        const bool isOld =
            !inputs.resuming
            && host.ask(R"((($(date +%s) - $(stat -c %Y -- "$1") > 7 * 24 * 3600)))", {m_file});
        if (!isOld && !wouldStop(inputs, stored))
            return;
        host.run(R"(rm -f -- "$1")", {nodeStampOf(m_file).path}, 30s);
    }
    if (const QString login = descriptionOfLoginNode(inputs); !login.isEmpty() && !wouldStop(inputs, login))
        m_guess = login;
}

QString ComputeNode::storedDescription() const
{
    const PlanFile stamp = nodeStampOf(m_file);
    return m_host.readText(stamp.path) == stamp.content ? m_host.readText(m_file) : QString();
}

QString ComputeNode::descriptionOfLoginNode(const Inputs &inputs) const
{
    if (!mayResembleLoginNode(inputs.answers))
        return {};
    const Command command = describingCommand(inputs);
    const Host::Output output =
        m_host.run(keepOnlyNeededVariables(command) + "\n\"$@\" || exit 1", command.argv, 240s);
    return output.succeeded ? output.text : QString();
}

Inputs ComputeNode::describedIn(Inputs inputs) const
{
    if (m_file.isEmpty())
        return inputs;
    if (const QString stored = storedDescription(); !stored.isEmpty()) {
        inputs.computeNode = parseProbe(stored);
    } else if (!m_guess.isEmpty()) {
        inputs.computeNode = parseProbe(m_guess);
        inputs.computeNode->memoryIsLimited = true; // so that the job's request counts, not the login node's
        inputs.assumedLikeness = likenessIn(m_guess);
    }
    return inputs;
}

} // namespace tfb
