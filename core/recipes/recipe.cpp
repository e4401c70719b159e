#include "core/recipes/recipe.h"

#include "core/model/tr.h"
#include "core/recipes/checks.h"
#include "core/recipes/stages.h"
#include "core/source/source_reader.h"

namespace tfb {

Checks availabilityChecks(const Answers &answers)
{
    Checks checks;
    if (answers.recipe != "zentf") {
        checks.append({"recipe", Level::Stop, Tr::tr("Recipe"),
                       Tr::tr("This release has no %1 recipe.").arg(answers.recipe),
                       Tr::tr("It builds only zentf.")});
    }
    if (!answers.host.isEmpty()) {
        checks.append({"host", Level::Stop, Tr::tr("Build machine"),
                       Tr::tr("This release cannot build on another machine (%1).").arg(answers.host),
                       Tr::tr("Remove the host key, and run tfbuild or an exported script there.")});
    }
    return checks;
}

Checks recipeChecks(const Inputs &inputs)
{
    Checks checks = availabilityChecks(inputs.answers);
    if (inputs.answers.recipe != "zentf")
        return checks;
    const Choices choices = choose(inputs);
    checks += versionChecks(inputs, choices);
    if (inputs.onlyVerifies())
        return checks + interfaceChecks(inputs, choices);
    return checks + machineChecks(inputs, choices) + toolChecks(inputs, choices)
           + interfaceChecks(inputs, choices) + optionChecks(inputs, choices)
           + offlineChecks(inputs, choices);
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
        return (inputs.onlyVerifies()
                    ? Tr::tr("The practice plug-in was proven from %1. That says nothing of zentf.")
                    : Tr::tr(
                        "The practice plug-in was built and proven from %1. That tests this machine's tools, "
                        "not zentf."))
            .arg(languagesOf(answers));
    }
    return (answers.model.isEmpty()
                ? Tr::tr("zentf is active in %1, and its results on a small network match NumPy.")
                : Tr::tr("zentf is active in %1. Its results match NumPy on a small network, and stock "
                         "TensorFlow on your model."))
        .arg(languagesOf(answers));
}

Plan recipePlan(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    const Choices choices = choose(inputs);
    Plan plan;
    plan.workspace = choices.workspace;
    plan.claim = claimOf(inputs);
    plan.guides = usageGuides(inputs, choices);
    if (answers.wants("python"))
        plan.artifacts["activate"] = activationScript(inputs, choices, "python").path;
    for (const QString &interface : packagedInterfaces(answers))
        plan.artifacts[interface + "-package"] = choices.package(interface) + '/';

    if (!inputs.onlyVerifies() && answers.fromSource()) {
        plan.stages = {environmentStage(inputs, choices), bootstrapStage(inputs, choices),
                       configureStage(inputs, choices), buildStage(inputs, choices)};
        if (answers.wants("python"))
            plan.artifacts["wheel"] = wheelFolder(choices) + "/*.whl";
        plan.bazelOutputBase = choices.outputBase();
        plan.cleanup = cleanupSteps(inputs, choices);
    } else if (!inputs.onlyVerifies()) {
        plan.stages = {environmentStage(inputs, choices), publishedWheelStage(inputs, choices)};
    }
    plan.stages.append(verifyStage(inputs, choices));
    if (answers.benchmark) {
        plan.stages.append(benchmarkStage(inputs, choices));
        plan.artifacts["benchmark"] = benchmarkPath(choices);
    }
    return plan;
}

Answers verifyAnswers(Answers answers, const QString &interface)
{
    answers.interfaces = QStringList{interface};
    answers.benchmark = false;
    // Only Python can work out a model's right results.
    if (interface != "python")
        answers.model.clear();
    return answers;
}

QString recipeTitle(const Answers &answers, bool verifyOnly)
{
    const Version parsed = tensorFlowVersion(answers.tensorflow);
    QString version = parsed.isNull() ? answers.tensorflow.left(30) : parsed.toString();
    if (answers.wantsSharedLibrary())
        version += QString(" (%1)").arg(languagesOf(answers));
    if (answers.practice)
        return Tr::tr("Practice build (not zentf) for TensorFlow %1").arg(version);
    if (verifyOnly)
        return Tr::tr("Check of an installed %1 for TensorFlow %2").arg(answers.recipe, version);
    return (answers.fromSource() ? Tr::tr("%1 for TensorFlow %2") : Tr::tr("Published %1 for TensorFlow %2"))
        .arg(answers.recipe, version);
}

Answers practiceAnswers()
{
    Answers answers;
    answers.practice = true;
    answers.tensorflow = readPracticeSource().support.suggestion().toString();
    return answers;
}

} // namespace tfb
