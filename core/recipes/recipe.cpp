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
    } else if (answers.interfaces != QStringList{"python"}) {
        checks.append({"interfaces", Level::Stop, Tr::tr("Interfaces"),
                       Tr::tr("This release builds zentf only for Python."),
                       Tr::tr("Set interfaces = [\"python\"].")});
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
    if (!inputs.existingPython.isEmpty())
        return checks;
    return checks + machineChecks(inputs, choices) + toolChecks(inputs, choices)
           + optionChecks(inputs, choices) + offlineChecks(inputs, choices);
}

Plan recipePlan(const Inputs &inputs)
{
    const Choices choices = choose(inputs);
    Plan plan;
    plan.workspace = choices.workspace;
    plan.artifacts["activate"] = activationScriptPath(choices);
    if (inputs.existingPython.isEmpty() && inputs.answers.fromSource()) {
        plan.stages = {environmentStage(inputs, choices), bootstrapStage(inputs, choices),
                       configureStage(inputs, choices), buildStage(inputs, choices)};
        plan.artifacts["wheel"] = wheelFolder(choices) + "/*.whl";
        plan.bazelOutputBase = choices.outputBase();
        plan.cleanup = cleanupSteps(inputs, choices);
    } else if (inputs.existingPython.isEmpty()) {
        plan.stages = {environmentStage(inputs, choices), publishedWheelStage(inputs, choices)};
    }
    plan.stages.append(verifyStage(inputs, choices));
    return plan;
}

QString recipeTitle(const Answers &answers, bool verifyOnly)
{
    const Version parsed = tensorFlowVersion(answers.tensorflow);
    const QString version = parsed.isNull() ? answers.tensorflow.left(30) : parsed.toString();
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
