#include "core/recipes/cpu/wheel.h"

#include "core/base/tr.h"
#include "core/recipe/kit/activation.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/build_programs.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/offline_packages.h"
#include "core/recipe/kit/suite.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/cpu/compiler.h"
#include "core/recipes/cpu/ready_made.h"

namespace tfb::cpu {
namespace {

QList<Stage> wheelBuildStages(const Inputs &inputs, const Choices &choices)
{
    const QStringList packages = compilerPackages(choices.compiler) + releaseProgramPackages(inputs, choices);
    // With TF_NEED_CLANG=1, configure would insist on an installed clang. The compile names its own compiler.
    const Step configure =
        tensorFlowConfigureStep(inputs, choices, {{"TF_NEED_CUDA", "0"}, {"TF_NEED_CLANG", "0"}});
    const QString configuredFor =
        "tensorflow " + choices.tensorflow.toString() + ", " + choices.compiler.name();
    return {{"env", tensorFlowSourceSteps(inputs, choices) << createEnvironment(inputs, choices, packages)},
            {"bootstrap", provideBazel(inputs, choices)},
            {"configure", QList<Step>{configure} + patchelfSteps(inputs, choices)
                              + expungeSteps(inputs, choices, configuredFor)},
            {"build",
             {forgetOldWheelsStep(inputs, choices),
              bazelCompileStep(inputs, choices, wheelArguments(inputs, choices)),
              collectWheelStep(inputs, choices)}}};
}

Step processorProof(const Inputs &inputs, const Choices &choices)
{
    const Target &target = choices.target;
    QStringList arguments{"--tensorflow", choices.tensorflow.toString()};
    if (inputs.answers.practice)
        arguments << "--stand-in";
    else if (!target.processor.runsXla)
        arguments << "--without-xla";
    if (target.trial == Target::Trial::Emulated)
        arguments << "--emulator" << programOf(inputs, target.emulator) << "--model"
                  << target.processor.emulatedModel;
    Step step = proofStep(inputs, choices, "prove",
                          target.trial == Target::Trial::Emulated
                              ? Tr::tr("Run test calculations on the emulated processor")
                              : Tr::tr("Run test calculations"),
                          {"cpu_proof.py", "everyday_kernels.py", "claims.py"}, arguments);
    step.evidence = {
        importsTensorFlow(choices),
        claim("cpu-numbers", Tr::tr("The results are correct"),
              Tr::tr("The test calculations failed or gave wrong numbers."),
              Tr::tr(
                  "Do not rely on this TensorFlow until you have found the cause. The log has the details.")),
        claim("instructions", Tr::tr("The processor has every instruction used"),
              Tr::tr("The program used an instruction that the processor lacks."),
              inputs.compiles() ? Tr::tr(
                  "Look for a flag such as -mavx or -march in ~/.bazelrc, remove it, and build again.")
                                : Tr::tr("Use a TensorFlow that was made for this processor. This app can "
                                         "install or build such a TensorFlow (recipe = \"cpu\")."))};
    if (inputs.answers.practice)
        step.evidence.first().title = Tr::tr("The practice project can be imported");
    step.yields = {{"tensorflow", "^PASS tensorflow: (.*)"}};
    return step;
}

QList<Step> installBuiltWheel(const Inputs &inputs, const Choices &choices)
{
    QList<Step> steps =
        resultEnvironmentSteps(inputs, choices, choices.compiler.from == Compiler::From::Conda);
    steps.first() = forTargetProcessor(steps.first(), choices.target);
    const Step install = installWheelStep(inputs, resultSetup(choices), {});
    // The stand-in needs none of TensorFlow's packages.
    return steps << (inputs.answers.practice ? install : withVersionLimits(install, limitsOf(choices)));
}

Delivery wheelDelivery(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    const QString name = answers.practice ? "practice-cpu-" : "tensorflow-cpu-";
    Delivery delivery;
    delivery.scripts = pythonActivation(inputs, choices, {name + choices.tensorflow.toString()});
    if (inputs.compiles())
        delivery.preparation = installBuiltWheel(inputs, choices);
    if (choices.target.trial != Target::Trial::None) {
        delivery.proofs << processorProof(inputs, choices);
        if (answers.testSuite && !answers.practice && choices.target.runsHere)
            delivery.proofs << suiteStep(inputs, choices);
    }
    if (comesFromCondaForge(answers, choices.target))
        return delivery;
    delivery.installArguments << (answers.fromSource() ? "--extra="
                                                       : "--require=" + stockRequirement(choices));
    for (const QString &limit : answers.practice ? QStringList() : choices.target.processor.limits)
        delivery.installArguments << "--require=" + limit;
    return delivery;
}

} // namespace

void addWheelChecks(CheckGroups &groups, const Inputs &inputs, const Choices &choices)
{
    groups.tools << bazelChecks(inputs, choices);
    groups.options << rcFlagChecks(inputs.answers);
    if (inputs.answers.practice)
        return;
    groups.tools << programsCheck(inputs, {{"git", Version(2, 18)}}) << releaseProgramChecks(inputs, choices);
    groups.options
        << offlineBuildChecks(inputs) << offlinePackageChecks(inputs, choices, stockRequirement(choices))
        << Check{"untested", Level::Unknown, Tr::tr("Not fully tested by this app's authors"),
                 Tr::tr("We have not run this build from start to finish. We have only compiled samples of "
                        "it, for x86-64, from real source code close to TensorFlow 2.21.")};
}

Plan wheelPlan(const Inputs &inputs, const Choices &choices)
{
    Plan plan;
    plan.claim = claimAbout(inputs.answers.practice ? Tr::tr("The practice project")
                                                    : "TensorFlow " + choices.tensorflow.toString(),
                            choices.target);
    plan.guides = {{"python", "Python",
                    QList<Instruction>{pythonActivationGuide(inputs, choices)}
                        + packingGuide(inputs, choices.target, "tensorflow-cpu.tar.gz")}};
    if (inputs.compiles()) {
        plan.stages = wheelBuildStages(inputs, choices);
        plan.artifacts["wheel"] = choices.resultWheels() + "/*.whl";
        plan.bazelOutputBase = choices.outputBase();
        plan.cleanup = {shutDownBazel(inputs, choices)};
    } else if (!inputs.onlyVerifies()) {
        plan.stages = readyMadeStages(inputs, choices);
    }
    addDelivery(plan, inputs, choices, wheelDelivery(inputs, choices));
    return plan;
}

Supplies wheelSupplies(const Bundling &bundling)
{
    // The stand-in needs none of TensorFlow's packages.
    if (!bundling.target.compiles() || bundling.target.answers.practice)
        return {};
    const Choices choices = choose(bundling.target);
    const QString lockFile = choose(bundling.here).sourceCopy() + '/' + lockFileName(choices);
    return {.wheels = {{.prefix = {}, .requirements = {"--no-deps", "--requirement", lockFile}},
                       {.prefix = {},
                        .requirements = QStringList{stockRequirement(choices)} + limitsOf(choices)}},
            .gaps = {Tr::tr("The packages that your build will need are not known in advance, so the bundle "
                            "has those that the ready-made TensorFlow %1 needs. If you changed the source, "
                            "pip may ask for more packages at the end.")
                         .arg(choices.tensorflow.toString())}};
}

} // namespace tfb::cpu
