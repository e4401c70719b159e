#include "core/recipes/cpu/ready_made.h"

#include "core/base/tr.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/mending.h"
#include "core/recipe/profile.h"

namespace tfb::cpu {
namespace {

// The wanted version if conda-forge has it without AVX, or else the newest that it has.
Version condaBuildFor(const Version &wanted)
{
    return tables().condaBuilds.contains(wanted) ? wanted : tables().condaBuilds.lastKey();
}

Cure installInstead(const Answers &answers, const QString &summary, const Version &version)
{
    Answers readyMade = answers;
    readyMade.route = "prebuilt";
    if (!version.isNull()) {
        readyMade.tensorflow = version.toString();
        readyMade.python.clear();
        readyMade.environment = "auto";
    }
    return {summary, changesBetween(answers, readyMade)};
}

Cure installFromCondaForge(const Answers &answers, const Version &version)
{
    return installInstead(answers, Tr::tr("Install TensorFlow %1 from conda-forge.").arg(version.toString()),
                          version);
}

Checks suggestions(const Inputs &inputs, const Choices &choices)
{
    Check check{"ready-made", Level::Warn, Tr::tr("You may not need to build"), {}};
    if (choices.target.processor.runsStockWheel) {
        check.message = Tr::tr("The ready-made TensorFlow runs on this processor, and installs in minutes. A "
                               "build takes hours.");
        check.advice = Tr::tr("Install the ready-made TensorFlow instead, unless you are changing the source "
                              "or have measured a gain from your own compiler flags.");
        check.cure = installInstead(inputs.answers, Tr::tr("Install the ready-made TensorFlow."), {});
        return {check};
    }
    const Version version = condaBuildFor(choices.tensorflow);
    check.message = Tr::tr("conda-forge has a ready-made TensorFlow %1 that needs no AVX instructions, and "
                           "it installs in minutes. A build takes hours.")
                        .arg(version.toString());
    check.advice =
        Tr::tr("Install that package instead, unless you need another version or are changing the source.");
    check.cure = installFromCondaForge(inputs.answers, version);
    return {check};
}

Check stockWheelStop(const Inputs &inputs, const Choices &choices)
{
    const Version alternative = condaBuildFor(choices.tensorflow);
    return {.id = "stock-wheel",
            .level = Level::Stop,
            .title = Tr::tr("Ready-made package"),
            .message =
                Tr::tr("The ready-made TensorFlow %1 needs AVX instructions, which this processor lacks. It "
                       "would crash with an \"illegal instruction\" error as soon as it is imported.")
                    .arg(choices.tensorflow.toString()),
            .advice = Tr::tr("TensorFlow %1 from conda-forge needs no AVX, so you can install that version "
                             "instead. For any other version, build from source.")
                          .arg(alternative.toString()),
            .cure = installFromCondaForge(inputs.answers, alternative)};
}

Check condaBuildCheck(const Inputs &inputs, const Choices &choices)
{
    const Version python = tables().condaBuilds[choices.tensorflow];
    Check check{
        "ready-made", Level::Ok, Tr::tr("Ready-made TensorFlow"),
        Tr::tr("TensorFlow %1 will be installed from conda-forge, whose package needs no AVX instructions.")
            .arg(choices.tensorflow.toString())};
    Answers fitting = inputs.answers;
    if (choices.conda.isEmpty()) {
        check.level = Level::Stop;
        check.message = Tr::tr("The ready-made TensorFlow for processors without AVX is a conda package, so "
                               "it cannot be installed in a venv.");
        check.advice = condaAdvice();
        fitting.environment = "auto";
    } else if (choices.python != python) {
        check.level = Level::Stop;
        check.message =
            Tr::tr("conda-forge's TensorFlow for processors without AVX is available only for Python %1.")
                .arg(python.toString());
        fitting.python.clear();
    }
    if (fitting != inputs.answers)
        check.cure =
            Cure{Tr::tr("Let the app choose the environment."), changesBetween(inputs.answers, fitting)};
    return check;
}

} // namespace

bool comesFromCondaForge(const Answers &answers, const Target &target)
{
    return !answers.fromSource() && !target.processor.runsStockWheel;
}

Checks readyMadeChecks(const Inputs &inputs, const Choices &choices)
{
    if (inputs.answers.fromSource())
        return suggestions(inputs, choices);
    if (choices.target.processor.runsStockWheel)
        return {{"stock-wheel", Level::Ok, Tr::tr("Ready-made package"),
                 Tr::tr("The ready-made TensorFlow runs on this processor, so no build is needed.")}};
    return {tables().condaBuilds.contains(choices.tensorflow) ? condaBuildCheck(inputs, choices)
                                                              : stockWheelStop(inputs, choices)};
}

QList<Stage> readyMadeStages(const Inputs &inputs, const Choices &choices)
{
    if (comesFromCondaForge(inputs.answers, choices.target)) {
        Step create = resultEnvironmentSteps(inputs, choices, false,
                                             {"tensorflow-cpu=" + choices.tensorflow.toString()})
                          .first();
        create.title = Tr::tr("Install TensorFlow from conda-forge in a new environment");
        return {{"env", {forTargetProcessor(withVersionLimits(create, limitsOf(choices)), choices.target)}}};
    }
    const Step install =
        pipInstallStep(inputs, resultSetup(choices), "install-wheel",
                       Tr::tr("Install the ready-made TensorFlow"), {stockRequirement(choices)});
    const Step create = resultEnvironmentSteps(inputs, choices, false).first();
    return {{"env", {forTargetProcessor(create, choices.target)}},
            {"build", {withVersionLimits(install, limitsOf(choices))}}};
}

std::optional<Offer> readyMadeOffer(const Examination &examination)
{
    const std::optional<Processor> processor = processorOf(examination.host);
    const Version release = releaseToKeep(examination.installation);
    if (!processor)
        return std::nullopt;
    if (processor->runsStockWheel) {
        return Offer{
            .package = "tensorflow",
            .next = {
                Tr::tr("Install TensorFlow %1 in a new environment, and verify it.").arg(release.toString()),
                answersThere(examination, "cpu", release, "prebuilt")}};
    }
    QString why = Tr::tr("This processor has no AVX instructions, and every TensorFlow from pip needs them.");
    if (examination.host.virtualisation == "vm")
        why += ' ' + Tr::tr("If this is a virtual machine, set its processor type to that of its host.");
    const Version version = condaBuildFor(release);
    NextStep next{Tr::tr("Install TensorFlow %1 from conda-forge, which needs no AVX, and verify it.")
                      .arg(version.toString()),
                  answersThere(examination, "cpu", version, "prebuilt")};
    // In an emulator, the machine's own facts name another.
    next.answers.own.edit<Options>().processor = processor->name;
    return Offer{.package = {}, .next = next, .whyNotPip = why};
}

QString stockRequirement(const Choices &choices)
{
    return publishedName(choices.target) + "==" + choices.tensorflow.toString();
}

QString publishedName(const Target &target)
{
    // For Arm there is only the one, and it has no CUDA.
    return target.processor.arch == "x86_64" ? "tensorflow-cpu" : "tensorflow";
}

QStringList limitsOf(const Choices &choices)
{
    return knownLimitsOf(choices.tensorflow) + choices.target.processor.limits;
}

Step forTargetProcessor(Step conda, const Target &target)
{
    // conda gives a machine with no more than AVX these plainest builds anyway.
    if (target.isNamed || !target.processor.runsStockWheel)
        conda.command.env["CONDA_OVERRIDE_ARCHSPEC"] = target.processor.arch;
    return conda;
}

} // namespace tfb::cpu
