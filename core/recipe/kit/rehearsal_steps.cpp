#include "core/recipe/kit/rehearsal_steps.h"

#include "core/base/tr.h"
#include "core/model/rehearsal.h"
#include "core/recipe/kit/bazel_steps.h"

namespace tfb {
namespace {

Step sampleStep(const Inputs &inputs, const Setup &setup, Step compile)
{
    QStringList &argv = compile.command.argv;
    const qsizetype bazel = argv.indexOf(setup.bazel.program);
    const qsizetype firstArgument = argv.indexOf("build", bazel) + 1;
    QStringList arguments{"--jobs", QString::number(setup.jobs), "--output-base", setup.outputBase()};
    while (argv.value(firstArgument).startsWith("//"))
        arguments << "--target" << argv.takeAt(firstArgument);
    if (!inputs.answers.remoteExecutor.isEmpty())
        arguments << "--executes-remotely";

    const Step helper = helperStep(inputs, setup,
                                   {"rehearse.py", "action_graph.py", "wire_format.py",
                                    "rehearsal_samples.py", "rehearsal_programs.py", "rehearsal_pace.py",
                                    "rehearsal_outline.bzl", "rehearsal_aspects.bzl"},
                                   arguments << "--");
    // After whatever the compile wraps Bazel in, so that the helper gets Bazel's final command.
    argv = argv.first(bazel) + helper.command.argv + argv.sliced(bazel);

    return {.id = "rehearse-samples",
            .title = Tr::tr("Rehearse: compile and link samples"),
            .command = compile.command,
            .files = compile.files + helper.files,
            .yields = {{rehearsalFact, "^Rehearsal record: (.*)"}, {"actions", compile.yields["actions"]}},
            .role = Step::Role::Rehearsal,
            .isHeavy = true};
}

QList<Step> rehearsalSteps(const Inputs &inputs, const Setup &setup, const Step &compile)
{
    Step analysis = withoutBuilding(compile);
    analysis.id = "rehearse-analysis";
    analysis.title = Tr::tr("Rehearse: fetch and analyse the whole build");
    return {analysis, sampleStep(inputs, setup, compile)};
}

// Nothing is handed over, so all that describes a result goes.
Plan onlyUpTo(const Plan &plan, const QList<Stage> &stages, const Inputs &inputs)
{
    return {.workspace = plan.workspace,
            .bazelOutputBase = plan.bazelOutputBase,
            .stages = stages,
            .cleanup = plan.cleanup,
            .artifacts = {},
            .claim =
                inputs.answers.practice ? Tr::tr(
                    "The rehearsal of the practice project passed. Nothing has been built or verified yet.")
                                        : Tr::tr(
                                            "The rehearsal passed. It tried only samples, so the whole build "
                                            "can still fail, and nothing has been built or verified yet."),
            .verifies = false,
            .patches = plan.patches};
}

} // namespace

void addRehearsal(Plan &plan, const Inputs &inputs, const Setup &setup)
{
    const bool isWanted = inputs.onlyRehearses || (inputs.answers.rehearse && !inputs.compiledUnrehearsed);
    for (qsizetype index = 0; index < plan.stages.size(); ++index) {
        QList<Step> &steps = plan.stages[index].steps;
        if (!isWanted)
            steps.removeIf([](const Step &step) { return step.role == Step::Role::Rehearsal; });
        const auto compile = std::ranges::find(std::as_const(steps), Step::Role::Compile, &Step::role);
        if (!isWanted || compile == steps.cend())
            continue;
        const QList<Step> rest(compile, steps.cend());
        steps = QList<Step>(steps.cbegin(), compile);
        if (setup.usesBazel())
            steps << rehearsalSteps(inputs, setup, rest.first());
        if (inputs.onlyRehearses)
            plan = onlyUpTo(plan, plan.stages.first(index + 1), inputs);
        else
            steps << rest;
        return;
    }
}

} // namespace tfb
