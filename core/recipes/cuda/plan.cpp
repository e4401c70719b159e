#include "core/base/tr.h"
#include "core/recipe/kit/activation.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/offline_packages.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/cuda/build_programs.h"
#include "core/recipes/cuda/stock_wheel.h"

namespace tfb::cuda {
namespace {

bool canRunHere(const Inputs &inputs, const Choices &choices)
{
    const HostFacts &host = inputs.host;
    if (inputs.answers.practice)
        return false;
    if (inputs.onlyVerifies() || (!host.gpus && host.gpuError.isEmpty() && optionsOf(inputs).cards.isEmpty()))
        return true;
    const QList<Target> local = localTargets(host);
    for (qsizetype index = 0; index < local.size(); ++index) {
        // Running on one card proves nothing of a build for another.
        const int capability = local[index].capability;
        const bool isMeant = optionsOf(inputs).cards.isEmpty()
                             || std::ranges::count(choices.goal.targets, capability, &Target::capability) > 0;
        const bool suits =
            !inputs.answers.fromSource()
            || (isMeant && (capability == 0 || reachOf(choices.toolchain.codes, capability) != Reach::None));
        if (suits && host.gpus->at(index).kernelModule.isEmpty())
            return true;
    }
    return false;
}

QString claimOf(const Inputs &inputs, const Choices &choices)
{
    const QString version = choices.tensorflow.toString();
    const QString codes = codeList(choices.toolchain.codes).replace(',', ", ");
    if (inputs.answers.practice)
        return Tr::tr("The practice project was built, and contains GPU code for %1. This tests only this "
                      "machine's tools: the practice project is not TensorFlow, and nothing ran on a GPU.")
            .arg(codes);
    if (!choices.runsOnGpu)
        return Tr::tr("Built, not verified: TensorFlow %1 can be imported and contains GPU code for %2, but "
                      "this machine has no such GPU to run it on.")
            .arg(version, codes);
    return (inputs.answers.fromSource() || inputs.onlyVerifies()
                ? Tr::tr(
                    "TensorFlow %1 runs calculations on the GPU, and their results match the processor's.")
                : Tr::tr("The ready-made TensorFlow %1 runs calculations on the GPU, and their results match "
                         "the processor's. No build is needed."))
        .arg(version);
}

Guide guideOf(const Inputs &inputs, const Choices &choices)
{
    Guide guide{"python", "Python", {pythonActivationGuide(inputs, choices)}};
    if (!choices.runsOnGpu && !inputs.answers.practice) {
        guide.instructions.append(
            {Tr::tr("To verify the result, pack it with this command, unpack the archive on the machine that "
                    "has the card, and run its install.sh."),
             "tfbuild use " + inputs.runId + " --archive tensorflow-gpu.tar.gz"});
    }
    return guide;
}

// In the checks, so that every view and report of a real build has it.
Check untestedNote()
{
    return {"untested", Level::Unknown, Tr::tr("Not fully tested by this app's authors"),
            Tr::tr("We have not run a TensorFlow GPU build from start to finish, and we have not run these "
                   "checks on a real GPU. We have only compiled samples of the build, from real source code "
                   "close to TensorFlow 2.21.")};
}

} // namespace

Choices choose(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    Choices choices;
    static_cast<Setup &>(choices) =
        chooseSetup(inputs, {.bazel = {.pin = pinnedBazel(inputs), .prefersOfficial = !answers.practice},
                             .gibPerJob = gibPerJob});
    choices.goal = goalOf(inputs);
    choices.toolchain = resolve(inputs, choices.goal);
    choices.runsOnGpu = canRunHere(inputs, choices);
    if (answers.fromSource())
        choices.tools = QStringList{choices.toolchain.compiler.tool, "as", "git", "patch", "perl"}
                        + neededPrograms(inputs, choices);
    // One that Bazel downloads is among an action's inputs.
    const Compiler &compiler = choices.toolchain.compiler;
    choices.compilers =
        QStringList{compiler.from == Compiler::From::Installed ? compiler.tool : compiler.kind};
    if (compiler.from == Compiler::From::Bazel)
        choices.compilers.clear();
    return choices;
}

CheckGroups checks(const Inputs &inputs, const Choices &choices)
{
    CheckGroups groups{versionChecks(inputs, choices), {}};
    if (inputs.onlyVerifies())
        return groups;
    groups.machine = machineChecks(inputs, choices);
    groups.tools = toolChecks(inputs, choices) + buildProgramChecks(inputs, choices);
    groups.own = cardChecks(inputs, choices) + curedGpuChecks(inputs);
    groups.options = {workspaceCheck(inputs, choices)};
    if (inputs.answers.fromSource())
        groups.options << jobsCheck(inputs, choices) << rcFlagChecks(inputs.answers)
                       << offlineBuildChecks(inputs)
                       << offlinePackageChecks(inputs, choices, stockRequirement(choices));
    if (!inputs.answers.practice)
        groups.options << untestedNote();
    return groups;
}

Plan plan(const Inputs &inputs, const Choices &choices)
{
    Plan plan;
    plan.workspace = choices.workspace;
    plan.claim = claimOf(inputs, choices);
    plan.verifies = choices.runsOnGpu;
    plan.guides = {guideOf(inputs, choices)};
    if (!inputs.onlyVerifies())
        plan.stages = stockWheelStages(inputs, choices);
    if (!inputs.onlyVerifies() && inputs.answers.fromSource()) {
        plan.stages = {environmentStage(inputs, choices),
                       {"bootstrap", provideBazel(inputs, choices)},
                       configureStage(inputs, choices),
                       buildStage(inputs, choices)};
        plan.artifacts["wheel"] = choices.resultWheels() + "/*.whl";
        plan.bazelOutputBase = choices.outputBase();
        plan.cleanup = {shutDownBazel(inputs, choices)};
    }
    addDelivery(plan, inputs, choices, delivery(inputs, choices));
    return plan;
}

QString titleOf(const Answers &answers, bool verifyOnly)
{
    const QString version = versionText(answers);
    if (answers.practice)
        return Tr::tr("Practice GPU build (not TensorFlow) for version %1").arg(version);
    if (verifyOnly)
        return Tr::tr("GPU check of an installed TensorFlow %1").arg(version);
    return (answers.fromSource() ? Tr::tr("TensorFlow %1 for NVIDIA GPUs")
                                 : Tr::tr("Ready-made TensorFlow %1 on this GPU"))
        .arg(version);
}

} // namespace tfb::cuda
