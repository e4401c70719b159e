#include "core/recipes/zentf/plan.h"

#include "core/base/tr.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/stages.h"

namespace tfb::zentf {

CheckGroups checks(const Inputs &inputs, const Choices &choices)
{
    if (inputs.onlyVerifies())
        return {.version = versionChecks(inputs, choices), .own = interfaceChecks(inputs, choices)};
    return {.version = versionChecks(inputs, choices),
            .machine = machineChecks(inputs, choices),
            .tools = toolChecks(inputs, choices),
            .own = interfaceChecks(inputs, choices),
            .options = optionChecks(inputs, choices) + offlineChecks(inputs, choices)};
}

static QString languagesOf(const Answers &answers)
{
    QStringList names = chosenInterfaces(answers);
    std::ranges::transform(names, names.begin(), interfaceName);
    const QString last = names.isEmpty() ? QString() : names.takeLast();
    return names.isEmpty() ? last : Tr::tr("%1 and %2").arg(names.join(", "), last);
}

static QString claimOf(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    if (answers.practice) {
        return (inputs.onlyVerifies() ? Tr::tr(
                    "The practice plug-in was verified in %1. This does not show whether zentf works.")
                                      : Tr::tr("The practice plug-in was built and verified in %1. This "
                                               "tests only this machine's tools, not zentf."))
            .arg(languagesOf(answers));
    }
    // A package of the first release cannot do the everyday work.
    if (!inputs.existingPackage.isEmpty())
        return Tr::tr("zentf is active in %1, and its results on a small network match NumPy.")
            .arg(languagesOf(answers));
    return (optionsOf(answers).model.isEmpty()
                ? Tr::tr("zentf is active in %1. It gives the same results as standard TensorFlow on small "
                         "networks, including when they are trained or changed.")
                : Tr::tr(
                    "zentf is active in %1. It gives the same results as standard TensorFlow on your model "
                    "and on small networks, including when those networks are trained or changed."))
        .arg(languagesOf(answers));
}

Plan plan(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    Plan plan;
    plan.workspace = choices.workspace;
    plan.claim = claimOf(inputs);
    plan.guides = usageGuides(inputs, choices);
    for (const QString &interface : packagedInterfaces(answers))
        plan.artifacts[interface + "-package"] = choices.package(interface) + '/';

    if (!inputs.onlyVerifies() && answers.fromSource()) {
        plan.stages = {environmentStage(inputs, choices),
                       {"bootstrap", provideBazel(inputs, choices)},
                       configureStage(inputs, choices),
                       buildStage(inputs, choices)};
        if (optionsOf(answers).wants("python"))
            plan.artifacts["wheel"] = choices.resultWheels() + "/*.whl";
        plan.bazelOutputBase = choices.outputBase();
        plan.cleanup = cleanupSteps(inputs, choices);
    } else if (!inputs.onlyVerifies()) {
        plan.stages = {environmentStage(inputs, choices), publishedWheelStage(inputs, choices)};
    } else if (inputs.reuse.action == Reuse::Action::Mend && inputs.existingPython.isEmpty()
               && inputs.existingPackage.isEmpty()) {
        plan.stages = {mendStage(inputs, choices)};
    }
    addDelivery(plan, inputs, choices, delivery(inputs, choices));
    if (runsBenchmark(inputs)) {
        plan.cleanup << removeStockEnvironment(inputs, choices);
        plan.stages.append(benchmarkStage(inputs, choices));
        plan.artifacts["benchmark"] = benchmarkPath(choices);
    }
    return plan;
}

QString titleOf(const Answers &answers, bool verifyOnly)
{
    QString version = versionText(answers);
    if (optionsOf(answers).wantsSharedLibrary())
        version += QString(" (%1)").arg(languagesOf(answers));
    if (answers.practice)
        return Tr::tr("Practice build (not zentf) for TensorFlow %1").arg(version);
    if (verifyOnly)
        return Tr::tr("Check of an installed %1 for TensorFlow %2").arg(answers.recipe, version);
    return (answers.fromSource() ? Tr::tr("%1 for TensorFlow %2") : Tr::tr("Ready-made %1 for TensorFlow %2"))
        .arg(answers.recipe, version);
}

} // namespace tfb::zentf
