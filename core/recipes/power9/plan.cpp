#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/activation.h"
#include "core/recipe/kit/bazel_steps.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/power9/choices.h"

namespace tfb::power9 {

// "2.14" is the 2.14.1 that is published.
static Answers withFullVersion(Answers answers)
{
    const Version typed = parseTensorFlowVersion(answers.tensorflow);
    for (const QString &published : tables().published.keys()) {
        if (typed == series(Version::fromString(published)))
            answers.tensorflow = published;
    }
    return answers;
}

Choices choose(const Inputs &given)
{
    constexpr double gibPerJob = 3;
    Inputs inputs = given;
    const Answers &answers = inputs.answers = withFullVersion(given.answers);
    Choices choices;
    static_cast<Setup &>(choices) =
        chooseSetup(inputs, {.bazel = {.pin = pinnedBazel(inputs), .toBootstrap = tables().bazel},
                             .gibPerJob = gibPerJob,
                             .python = tables().python});
    if (answers.optimisationFlags == Answers().optimisationFlags && !answers.practice)
        choices.optimisationFlags = "-mcpu=native";
    const bool lacksGcc = inputs.host.tool("gcc").absent() || inputs.host.tool("g++").absent();
    const bool wantsCondaGcc = answers.compilerFrom == "conda" || (lacksGcc && surelyHasConda(inputs));
    choices.condaGcc = answers.fromSource() && wantsCondaGcc && !choices.conda.isEmpty();
    choices.gcc =
        choices.condaGcc ? Version::fromString(toolTables().condaGcc) : inputs.host.tool("gcc").version;
    if (answers.fromSource()) {
        choices.tools = QStringList{"gcc", "g++", "as", "git", "patch", "zip", "unzip", "xxd", "ld.gold"};
        choices.stubs =
            generateStubs(choices.inWorkspace("stubs"), choices.python, optionsOf(answers).stubTargets);
        choices.patches = choosePatches(inputs, choices.gcc, choices.bazel.version);
    }
    return choices;
}

CheckGroups checks(const Inputs &inputs, const Choices &choices)
{
    CheckGroups groups{versionChecks(inputs, choices), {}};
    if (inputs.onlyVerifies())
        return groups;
    groups.machine = machineChecks(inputs, choices);
    groups.tools = toolChecks(inputs, choices);
    groups.options = {workspaceCheck(inputs, choices)};
    if (inputs.answers.fromSource()) {
        groups.own = patchAndStubChecks(inputs, choices);
        groups.options << jobsCheck(inputs, choices) << rcFlagChecks(inputs.answers)
                       << offlineBuildChecks(inputs);
    }
    if (!inputs.answers.practice) {
        groups.own << Check{"untested", Level::Unknown, Tr::tr("Not fully tested by this app's authors"),
                            Tr::tr("We have not run this on Power9 hardware, and we have not run the build "
                                   "from start to finish. We have only compiled samples of it, with a cross "
                                   "compiler, from real source code close to TensorFlow 2.21.")};
    }
    return groups;
}

static Guide guideOf(const Inputs &inputs, const Choices &choices)
{
    Guide guide{"python", "Python", {pythonActivationGuide(inputs, choices)}};
    if (inputs.answers.fromSource() && optionsOf(inputs).condaPackage && !inputs.onlyVerifies()) {
        guide.instructions.append({Tr::tr("To install the package in another environment:"),
                                   shellWords({choices.conda, "install", "-c", choices.result + "/channel",
                                               "-c", "conda-forge", condaPackageName(inputs.answers)})});
    }
    return guide;
}

Plan plan(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    Plan plan;
    plan.workspace = choices.workspace;
    plan.claim = answers.practice
                     ? Tr::tr("The practice project was built with the stubs and patches, and it runs. This "
                              "tests only this machine's tools: the practice project is not TensorFlow.")
                     : Tr::tr("TensorFlow %1 passed every check of the test suite.")
                           .arg(choices.tensorflow.toString());
    plan.guides = {guideOf(inputs, choices)};
    if (!inputs.onlyVerifies())
        plan.stages = answers.fromSource() ? sourceStages(inputs, choices) : publishedStages(inputs, choices);
    if (!inputs.onlyVerifies() && answers.fromSource()) {
        plan.artifacts.insert({{"wheel", choices.resultWheels() + "/*.whl"},
                               {"conda-recipe", choices.result + "/conda-recipe/"}});
        if (optionsOf(answers).condaPackage)
            plan.artifacts["conda-channel"] = choices.result + "/channel/";
        plan.bazelOutputBase = choices.outputBase();
        plan.cleanup = {shutDownBazel(inputs, choices)};
        plan.patches = {choices.patches.begin(), choices.patches.end()};
    }
    addDelivery(plan, inputs, choices, delivery(inputs, choices));
    return plan;
}

QString titleOf(const Answers &answers, bool verifyOnly)
{
    const QString version = versionText(withFullVersion(answers));
    if (answers.practice)
        return Tr::tr("Practice Power9 build (not TensorFlow) for version %1").arg(version);
    if (verifyOnly)
        return Tr::tr("Test suite on an installed TensorFlow %1").arg(version);
    return (answers.fromSource() ? Tr::tr("TensorFlow %1 for Power9")
                                 : Tr::tr("Ready-made TensorFlow %1 for Power9"))
        .arg(version);
}

} // namespace tfb::power9
