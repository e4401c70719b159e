#include "core/recipes/cpu/ready_made.h"

#include "core/base/tr.h"
#include "core/recipe/kit/delivery.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"

namespace tfb::cpu {
namespace {

// The wanted version if conda-forge has it for the processor, or else the newest that it has.
std::optional<Version> condaBuildFor(const Choices &choices)
{
    std::optional<Version> found;
    const QMap<Version, CondaBuild> &builds = tables().condaBuilds;
    for (auto build = builds.begin(); build != builds.end() && found != choices.tensorflow; ++build) {
        if (processorNamed(build->oldestProcessor)->rank <= choices.target.processor.rank)
            found = build.key();
    }
    return found;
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
    return installInstead(answers, Tr::tr("Install conda-forge's TensorFlow %1.").arg(version.toString()),
                          version);
}

Checks suggestions(const Inputs &inputs, const Choices &choices)
{
    Check check{"ready-made", Level::Warn, Tr::tr("No build may be needed"), {}};
    if (choices.target.processor.runsStockWheel) {
        check.message = Tr::tr(
            "The stock TensorFlow runs on this processor, and installs in minutes. A build takes hours.");
        check.advice =
            Tr::tr("Build only if you change the source, or have measured that your own flags help.");
        check.cure = installInstead(inputs.answers, Tr::tr("Install the stock TensorFlow."), {});
        return {check};
    }
    const std::optional<Version> version = condaBuildFor(choices);
    if (!version)
        return {};
    check.message =
        Tr::tr("conda-forge has a TensorFlow %1 that needs no AVX, and it installs in minutes. A build "
               "takes hours.")
            .arg(version->toString());
    check.advice = Tr::tr("Build only if you need another version, or change the source.");
    check.cure = installFromCondaForge(inputs.answers, *version);
    return {check};
}

Check stockWheelStop(const Inputs &inputs, const Choices &choices, const std::optional<Version> &alternative)
{
    Check check{"stock-wheel", Level::Stop, Tr::tr("Stock wheel"),
                Tr::tr("The stock TensorFlow %1 needs AVX. On this processor it would die with an illegal "
                       "instruction as soon as it is imported.")
                    .arg(choices.tensorflow.toString())};
    if (alternative) {
        check.advice =
            Tr::tr("conda-forge's TensorFlow %1 needs no AVX. For any other version, build from source.")
                .arg(alternative->toString());
        check.cure = installFromCondaForge(inputs.answers, *alternative);
        return check;
    }
    Answers built = inputs.answers;
    built.route = "source";
    check.advice = Tr::tr("The app knows of no ready-made TensorFlow that runs on it.");
    check.cure = Cure{Tr::tr("Build it from source."), changesBetween(inputs.answers, built)};
    return check;
}

Check condaBuildCheck(const Inputs &inputs, const Choices &choices)
{
    const Version python = tables().condaBuilds[choices.tensorflow].python;
    Check check{"ready-made", Level::Ok, Tr::tr("Ready-made TensorFlow"),
                Tr::tr("conda-forge's TensorFlow %1 needs no AVX, so that is installed.")
                    .arg(choices.tensorflow.toString())};
    Answers fitting = inputs.answers;
    if (choices.conda.isEmpty()) {
        check.level = Level::Stop;
        check.message =
            Tr::tr("The TensorFlow that needs no AVX is a conda package, so a venv cannot hold it.");
        check.advice = condaAdvice();
        fitting.environment = "auto";
    } else if (choices.python != python) {
        check.level = Level::Stop;
        check.message =
            Tr::tr("conda-forge has its build without AVX only for Python %1.").arg(python.toString());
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
        return {{"stock-wheel", Level::Ok, Tr::tr("Stock wheel"),
                 Tr::tr("It runs on this processor, so no build is needed.")}};
    const std::optional<Version> version = condaBuildFor(choices);
    return {version == choices.tensorflow ? condaBuildCheck(inputs, choices)
                                          : stockWheelStop(inputs, choices, version)};
}

QList<Stage> readyMadeStages(const Inputs &inputs, const Choices &choices)
{
    if (comesFromCondaForge(inputs.answers, choices.target)) {
        Step create = resultEnvironmentSteps(inputs, choices, false,
                                             {"tensorflow-cpu=" + choices.tensorflow.toString()})
                          .first();
        create.title = Tr::tr("Install conda-forge's TensorFlow in an environment of its own");
        return {{"env", {forTargetProcessor(withVersionLimits(create, limitsOf(choices)), choices.target)}}};
    }
    const Step install = pipInstallStep(inputs, resultSetup(choices), "install-wheel",
                                        Tr::tr("Install the stock wheel"), {stockRequirement(choices)});
    const Step create = resultEnvironmentSteps(inputs, choices, false).first();
    return {{"env", {forTargetProcessor(create, choices.target)}},
            {"build", {withVersionLimits(install, limitsOf(choices))}}};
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
    return versionLimitsFor(choices.tensorflow) + choices.target.processor.limits;
}

Step forTargetProcessor(Step conda, const Target &target)
{
    // conda gives a machine with no more than AVX these plainest builds anyway.
    if (target.isNamed || !target.processor.runsStockWheel)
        conda.command.env["CONDA_OVERRIDE_ARCHSPEC"] = target.processor.arch;
    return conda;
}

} // namespace tfb::cpu
