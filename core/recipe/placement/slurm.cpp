#include "core/recipe/placement/slurm.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/probe/probe.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/inline_script.h"

#include <QRegularExpression>

namespace tfb {
namespace {

Command withModules(Command command, const Answers &answers)
{
    if (!answers.modules.isEmpty()) {
        const QString ownPrograms = textBefore(command.env.value("PATH"), ":");
        command.argv = inlineScript("with_modules", {answers.modules.join(' '), ownPrograms}) + command.argv;
    }
    return command;
}

QString describingScript()
{
    return "probe() (\n" + probeScript() + ")\n" + resourceText("host/describe_node.sh");
}

Command withProbesVariables(Command command, const Answers &answers)
{
    command.passedOn = QStringList{"CONDA_EXE", "MAMBA_EXE"} + answers.passedVariables;
    return withModules(command, answers);
}

QString sbatchProgram(const Inputs &inputs)
{
    const QString path = inputs.host.tool("sbatch").path;
    return path.isEmpty() ? "sbatch" : path;
}

Step probeStep(const Plan &plan, const Inputs &inputs)
{
    const QString fact = "node_probe";
    const QString script = plan.workspace + "/slurm/describe_node.sh";
    const QString description = nodeDescriptionFile(inputs.answers, plan.workspace);
    const Command command{.argv = {"bash", script, inputs.workspaceRoot, description}, .cwd = plan.workspace};
    Step step{"probe-node", Tr::tr("Examine a compute node"), withProbesVariables(command, inputs.answers)};
    step.files = {{script, describingScript()}};
    step.yields = {{fact, "^Kind of node: (.*)"}};
    step.stamp = nodeStampOf(description);
    step.writesStamp = true;
    step.submission = QStringList{sbatchProgram(inputs)} + probeOptions(inputs.answers);
    if (!inputs.computeNode || !inputs.assumedLikeness.isEmpty())
        step.assumptions = {{fact, inputs.assumedLikeness}};
    return step;
}

// Compute nodes often cannot download, and a job should not wait while the login node does.
void downloadBeforeCompiling(Plan &plan)
{
    const auto compiles = [](const Stage &stage) {
        return std::ranges::count(stage.steps, Step::Role::Compile, &Step::role) > 0;
    };
    const auto build = std::ranges::find_if(plan.stages, compiles);
    if (build == plan.stages.end())
        return;
    QList<Step> downloads;
    for (auto stage = build; stage != plan.stages.end(); ++stage) {
        std::ranges::copy_if(stage->steps, std::back_inserter(downloads), &Step::needsNothingBuilt);
        stage->steps.removeIf([](const Step &step) { return step.needsNothingBuilt; });
    }
    QList<Step> &steps = build->steps;
    const auto compile = std::ranges::find(steps, Step::Role::Compile, &Step::role);
    if (std::ranges::count(steps, Step::Role::Fetch, &Step::role) == 0)
        steps.insert(compile, withoutBuilding(*compile));
    const qsizetype firstHeavy = std::ranges::find(steps, true, &Step::isHeavy) - steps.begin();
    steps = steps.first(firstHeavy) + downloads + steps.sliced(firstHeavy);
}

std::optional<SlurmOutlook> outlookOf(const Inputs &inputs)
{
    // The wizard's answers may have changed since Slurm was asked.
    const std::optional<SlurmOutlook> &outlook = inputs.host.slurm;
    return outlook && outlook->request == sbatchOptions(inputs.answers) ? outlook : std::nullopt;
}

Checks outlookChecks(const SlurmOutlook &outlook)
{
    static const QRegularExpression start(R"(to start at ([\d-]+)T(\d+:\d+))");
    static const QRegularExpression refusal(
        "allocation failure|Batch job submission failed|unrecognized option"
        "|invalid option|requires an argument|error: Invalid");
    // sbatch accepts such a job, and lets it wait.
    static const QRegularExpression passing(
        "not available now|DOWN|[Dd]rain|busy|Unable to contact|timed out|[Tt]emporarily|node not available");
    static const QRegularExpression prefix("^(sbatch|allocation failure): (error: )?",
                                           QRegularExpression::MultilineOption);
    const QString title = Tr::tr("Slurm's queue");
    const QString said = withoutControls(QString(outlook.answer).remove(prefix).simplified().right(400));
    if (outlook.isAccepted) {
        const QRegularExpressionMatch time = start.match(outlook.answer);
        return {{"slurm-queue", Level::Ok, title,
                 time.hasMatch()
                     ? Tr::tr("Slurm would accept the job, and start it at %1 by the cluster's clock.")
                           .arg(time.captured(1) + ' ' + time.captured(2))
                     : Tr::tr("Slurm would accept the job.")}};
    }
    if (outlook.answer.contains(refusal) && !outlook.answer.contains(passing))
        return {{"job-refused", Level::Stop, title,
                 Tr::tr("Slurm would refuse the job. Slurm said: %1").arg(said),
                 Tr::tr("Correct the Slurm settings. The command \"sinfo\" lists the cluster's partitions "
                        "and their limits.")}};
    return {{"slurm-queue", Level::Warn, title,
             said.isEmpty()
                 ? Tr::tr("Slurm did not say when it would start the job.")
                 : Tr::tr("Slurm cannot say when it would start the job. Slurm said: %1").arg(said),
             Tr::tr("The job may wait for a long time. The command \"sinfo\" shows which partitions are "
                    "available.")}};
}

QString nodeText(const Inputs &inputs)
{
    if (!needsNodeProbe(inputs))
        return Tr::tr("The build machine is itself the only node.");
    if (!inputs.assumedLikeness.isEmpty())
        return Tr::tr("These checks describe the login node. A short job will first examine a compute node. "
                      "If that node is different, the run will repeat the checks.");
    if (inputs.computeNode)
        return Tr::tr("These checks describe the compute node %1.").arg(inputs.computeNode->name);
    return Tr::tr("A short job will first examine a compute node, and the run will then repeat the checks.");
}

} // namespace

bool mayResembleLoginNode(const Answers &answers)
{
    // Only a job shows what the cluster gives by default, and which cards.
    return answers.jobCores > 0 && !answers.jobMemory.isEmpty() && !requestsGpus(answers);
}

bool needsNodeProbe(const Inputs &inputs)
{
    const HostFacts &login = inputs.host;
    const bool isOnlyNode = login.slurm && login.slurm->isOnlyNode && mayResembleLoginNode(inputs.answers)
                            && inputs.answers.modules.isEmpty()
                            && login.gpus.value_or(QList<Gpu>()).isEmpty();
    return inputs.answers.usesSlurm() && !isOnlyNode;
}

QString nodeDescriptionFile(const Answers &answers, const QString &workspace)
{
    return workspace + "/slurm/node-" + shortHash((probeOptions(answers) + answers.modules).join('\n'));
}

PlanFile nodeStampOf(const QString &descriptionFile)
{
    return {descriptionFile + ".seen", "seen"};
}

Command describingCommand(const Inputs &inputs)
{
    return withProbesVariables({{"bash", "-c", describingScript(), "-", inputs.workspaceRoot}},
                               inputs.answers);
}

Inputs onComputeNode(const Inputs &inputs)
{
    if (!inputs.answers.usesSlurm())
        return inputs;
    const Answers &answers = inputs.answers;
    const bool isSeen = inputs.computeNode || !needsNodeProbe(inputs);
    Inputs moved = inputs;
    HostFacts &node = moved.host = inputs.computeNode.value_or(isSeen ? inputs.host : HostFacts());
    node.home = inputs.host.home;
    node.diskFreeGib = inputs.host.diskFreeGib;
    node.quotaFileSystem = inputs.host.quotaFileSystem;
    node.workspaceGib = inputs.host.workspaceGib;
    node.workspaceWritable = inputs.host.workspaceWritable;
    // Without modules the login node's tools are a fair guess, but one that it lacks is not yet missing.
    if (!isSeen && answers.modules.isEmpty()) {
        node.tools = inputs.host.tools;
        node.tools.removeIf([](QMap<QString, Tool>::iterator tool) { return tool->absent(); });
    }
    // The limits that were seen are those of the small job that looked.
    if (answers.jobCores > 0)
        node.usableCpus = answers.jobCores;
    if (const double gib = requestedMemoryGib(answers);
        gib > 0 && (node.memoryIsLimited || gib < node.memoryGib.value_or(gib + 1))) {
        node.memoryGib = gib;
        node.memoryIsLimited = true;
    }
    return moved;
}

Checks slurmChecks(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    if (!answers.usesSlurm())
        return {};
    if (inputs.host.tool("sbatch").absent())
        return {{"slurm", Level::Stop, "Slurm",
                 Tr::tr("The build machine has no sbatch, the command that submits Slurm jobs."),
                 Tr::tr("Choose a cluster's login node as the build machine, or build without Slurm.")}};
    if (const std::optional<Check> mistake = mistakeInRequest(answers))
        return {*mistake};
    const QString request = shellWords(QStringList{"sbatch"} + sbatchOptions(answers));
    Check check{"slurm", Level::Ok, "Slurm",
                Tr::tr("The heavy steps will run in one Slurm job, submitted with: %1.").arg(request) + ' '
                    + nodeText(inputs)};
    if (answers.fromSource() && !answers.practice
        && (answers.jobCores == 0 || answers.jobMemory.isEmpty() || answers.timeLimit.isEmpty())) {
        check.level = Level::Warn;
        check.advice = Tr::tr("Set the cores, memory and time limit of the Slurm job. A cluster's defaults "
                              "are often only one core and one hour.");
    }
    const std::optional<SlurmOutlook> outlook = outlookOf(inputs);
    return Checks{check} + (outlook ? outlookChecks(*outlook) : Checks());
}

void submitThroughSlurm(Plan &plan, const Inputs &inputs)
{
    if (!inputs.answers.usesSlurm())
        return;
    // Nothing that the login node installs would run on such a node.
    const bool isForeign = inputs.computeNode && inputs.computeNode->arch != inputs.host.arch;
    if (!isForeign)
        downloadBeforeCompiling(plan);
    for (Stage &stage : plan.stages) {
        for (Step &step : stage.steps) {
            step.command = withModules(step.command, inputs.answers);
            if (step.isHeavy || (isForeign && step.uploads.isEmpty()))
                step.submission = QStringList{sbatchProgram(inputs)} + sbatchOptions(inputs.answers);
        }
    }
    if (needsNodeProbe(inputs))
        plan.stages.first().steps.prepend(probeStep(plan, inputs));
}

} // namespace tfb
