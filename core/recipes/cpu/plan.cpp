#include "core/base/tr.h"
#include "core/recipe/kit/build_programs.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipes/cpu/compiler.h"
#include "core/recipes/cpu/lite.h"
#include "core/recipes/cpu/ready_made.h"
#include "core/recipes/cpu/wheel.h"

namespace tfb::cpu {

static Needs needsOf(const Inputs &inputs, const Target &target)
{
    const Answers &answers = inputs.answers;
    Needs needs{.bazel = {.pin = pinnedBazel(inputs), .prefersOfficial = !answers.practice},
                .gibPerJob = buildsLite(answers) ? 1.5 : 3};
    if (comesFromCondaForge(answers, target))
        needs.python = tables().condaBuilds.value(tensorFlowVersion(answers.tensorflow));
    return needs;
}

// The default tunes for the build machine, which a cross compiler cannot even do.
static QString flagsForNamedProcessor(const QString &flags)
{
    QStringList words = flags.simplified().split(' ');
    return words.replaceInStrings("-mtune=native", "-mtune=generic").join(' ');
}

Choices choose(const Inputs &inputs)
{
    Choices choices;
    choices.target = targetOf(inputs);
    static_cast<Setup &>(choices) = chooseSetup(inputs, needsOf(inputs, choices.target));
    if (choices.target.isNamed)
        choices.optimisationFlags = flagsForNamedProcessor(choices.optimisationFlags);
    if (!inputs.compiles())
        return choices;

    choices.compiler = chooseCompiler(inputs, choices);
    const Compiler &compiler = choices.compiler;
    const bool isInstalled = compiler.from == Compiler::From::Installed;
    choices.condaGcc = compiler.from == Compiler::From::Conda && !compiler.isClang;
    choices.tools = QStringList{"git", "as"};
    if (isInstalled)
        choices.tools.prepend(compiler.tool);
    if (buildsLite(inputs.answers)) {
        choices.bazel = {};
        choices.tools << liteTools(inputs);
        return choices;
    }
    choices.tools << "patch"
                  << "perl" << programsOfRelease(inputs, choices);
    choices.compilers = QStringList{compilerPath(inputs, choices)};
    // One that Bazel downloads is among an action's inputs.
    if (compiler.from == Compiler::From::Bazel)
        choices.compilers.clear();
    return choices;
}

Plan plan(const Inputs &inputs, const Choices &choices)
{
    Plan plan = buildsLite(inputs.answers) ? litePlan(inputs, choices) : wheelPlan(inputs, choices);
    plan.workspace = choices.workspace;
    plan.verifies = choices.target.canBeProven();
    if (inputs.answers.practice)
        plan.claim +=
            ' ' + Tr::tr("This tests only this machine's tools. The practice project is not TensorFlow.");
    return plan;
}

QString claimAbout(const QString &subject, const Target &target)
{
    switch (target.trial) {
    case Target::Trial::Itself:
        return Tr::tr("%1 computes the right numbers on this machine's processor.").arg(subject);
    case Target::Trial::Emulated:
        return Tr::tr("%1 computes the right numbers in the qemu emulator, whose %2 model represents the "
                      "processor \"%3\".")
            .arg(subject, target.processor.emulatedModel, target.processor.name);
    case Target::Trial::OnNewer:
        return Tr::
            tr("Built, not verified: %1 computes the right numbers here, but this machine has instructions "
               "that the processor \"%2\" lacks.")
                .arg(subject, target.processor.name);
    case Target::Trial::None:
        break;
    }
    return Tr::tr("Built, not verified: %1 is for the processor \"%2\", and this machine cannot run it.")
        .arg(subject, target.processor.name);
}

QList<Instruction> packingGuide(const Inputs &inputs, const Target &target, const QString &archive)
{
    if (target.trial == Target::Trial::Itself || inputs.onlyVerifies())
        return {};
    return {{Tr::tr("To use the result on the other machine, pack it with this command, unpack the archive "
                    "there, and run its install.sh. That script verifies the result on the real processor."),
             "tfbuild use " + inputs.runId + " --archive " + archive}};
}

} // namespace tfb::cpu
