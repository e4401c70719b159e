#include "core/base/tr.h"
#include "core/recipe/kit/compiling.h"
#include "core/recipe/kit/system_packages.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/profile.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/cpu/compiler.h"
#include "core/recipes/cpu/guidance.h"
#include "core/recipes/cpu/lite.h"
#include "core/recipes/cpu/ready_made.h"
#include "core/recipes/cpu/wheel.h"

#include <QRegularExpression>

namespace tfb::cpu {
namespace {

Check releaseCheck(const Inputs &inputs, const Choices &choices)
{
    const QString version = choices.tensorflow.toString();
    const bool buildsWheel = inputs.compiles() && !buildsLite(inputs.answers);
    const Version oldest =
        buildsWheel ? compilingTables().releases.firstKey() : toolTables().releases.firstKey();
    const Version newest = toolTables().releases.lastKey();
    Check check{"tensorflow-version", Level::Ok, Tr::tr("TensorFlow version"),
                Tr::tr("The app knows TensorFlow %1.").arg(version)};
    if (series(choices.tensorflow) > newest) {
        check.level = Level::Unknown;
        check.message = Tr::tr("TensorFlow %1 is newer than the app's tables, so it is treated like %2.")
                            .arg(version, newest.toString());
    } else if (series(choices.tensorflow) < oldest && !inputs.onlyVerifies()) {
        Answers newer = inputs.answers;
        newer.tensorflow = toolTables().suggestedTensorFlow.toString();
        newer.ref.clear();
        check.level = Level::Stop;
        check.message =
            Tr::tr("TensorFlow %1 is older than %2, the oldest that the app can provide in this way.")
                .arg(version, oldest.toString());
        check.advice = Tr::tr("Choose a version from %1 to %2.").arg(oldest.toString(), newest.toString());
        check.cure = Cure{Tr::tr("Use %1.").arg("TensorFlow " + newer.tensorflow),
                          changesBetween(inputs.answers, newer)};
    }
    return check;
}

Checks versionChecks(const Inputs &inputs, const Choices &choices)
{
    if (choices.tensorflow.isNull())
        return {notAVersion(inputs.answers)};
    const Check release = releaseCheck(inputs, choices);
    if (!inputs.compiles() || release.level == Level::Stop)
        return {release};
    return Checks{release} + tensorFlowSourceChecks(inputs, choices);
}

Checks machineChecks(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    MemoryNeeds memory;
    if (answers.fromSource() && !answers.practice && buildsLite(answers)) {
        memory = {1.5, 3, Tr::tr("One file of TensorFlow Lite takes up to 1.3 GiB to compile.")};
    } else if (answers.fromSource() && !answers.practice) {
        memory = {7, 15,
                  Tr::tr("Single files of TensorFlow take several GiB to compile, and so does its linking.")};
    }
    Checks checks{
        plainSystemCheck(inputs.host),
        architectureCheck(
            inputs, {"x86_64", "aarch64"}, Tr::tr("This recipe builds on x86-64 and 64-bit Arm."),
            Tr::tr("Choose a recipe that builds for this processor. \"tfbuild --help\" lists them.")),
        memoryCheck(inputs.host, memory), diskCheck(inputs, choices, costOf(inputs).diskGib),
        virtualisationCheck(inputs.host)};
    if (!buildsLite(answers) && !answers.practice && !comesFromCondaForge(answers, choices.target))
        checks << glibcCheck(inputs, choices, toolTables().releases[series(choices.tensorflow)].glibc);
    return checks;
}

Check processorCheck(const Inputs &inputs, const Target &target)
{
    const QString &arch = inputs.host.arch;
    Check check{"processor", Level::Ok, Tr::tr("Processor"), target.title() + '.'};
    if (target.isCrossed && !(buildsLite(inputs.answers) && arch == "x86_64")) {
        check.level = Level::Stop;
        check.message = Tr::tr("This machine is %1, and the app cannot make this for %2 on it.")
                            .arg(arch, target.processor.arch);
        check.advice =
            Tr::tr("Name a machine of that kind as the build machine. The app reaches it over ssh.");
    } else if (!target.isNamed && !processorOf(inputs.host)) {
        const bool isOfOtherFamily = !arch.isEmpty() && arch != target.processor.arch;
        check.level = isOfOtherFamily ? Level::Stop : Level::Unknown;
        check.message =
            isOfOtherFamily
                ? Tr::tr("This recipe builds on x86-64 and 64-bit Arm.")
                : Tr::tr("The build machine's processor is not known yet, so it is taken to have AVX.");
    } else if (!target.isNamed && lacksAvx(inputs.host) && inputs.host.virtualisation == "vm") {
        check.level = Level::Warn;
        check.message += ' ' + Tr::tr("This is a virtual machine, which may only be hiding its host's AVX.");
        check.advice =
            Tr::tr("If you can, set its processor type to the host's. The stock TensorFlow then runs.");
    }
    return check;
}

Check emulatorCheck(const Inputs &inputs, const Choices &choices)
{
    const Target &target = choices.target;
    const Tool tool = inputs.host.tool(target.emulator);
    Check check{"emulator", Level::Warn, Tr::tr("Proof on that processor"), {}};
    if (target.trial == Target::Trial::Emulated) {
        check.level = tool.present() ? Level::Ok : Level::Unknown;
        check.message = tool.present()
                            ? Tr::tr("The result will be run in the emulator %1, as a %2.")
                                  .arg(nameAndVersion(target.emulator, tool), target.processor.emulatedModel)
                            : Tr::tr("It is not known whether %1 is installed.").arg(target.emulator);
        return check;
    }
    if (target.processor.emulatedModel.isEmpty()) {
        check.message = Tr::tr("No emulator has this processor's instructions.");
    } else if (tool.present()) {
        check.message =
            Tr::tr("%1 is too old to emulate this processor, which takes version %2.")
                .arg(nameAndVersion(target.emulator, tool), target.processor.firstEmulator.toString());
    } else {
        check.message = Tr::tr("The emulator %1 is not installed.").arg(target.emulator);
        check.advice = Tr::tr("Install qemu's user-mode emulators to prove it here.") + ' ';
        // The RHEL family has no such package.
        if (choices.osFamily == "debian")
            check.command = installCommand(inputs, "qemu-user");
    }
    check.message += ' ' + Tr::tr("The result will be built, not verified.");
    check.advice += Tr::tr("You can prove it later on the other machine, from an archive.");
    return check;
}

// They would come after the app's own, and the result would die where it is meant to run.
Checks instructionFlagChecks(const Inputs &inputs, const Target &target)
{
    static const QRegularExpression demanding(
        R"((^|=)(-march=|-mcpu=|-mavx|-mfma|-mf16c|-mbmi|-mamx|-msse4|-mssse3|avx_linux|release_cpu_linux|native_arch))");
    const bool needsCare = target.isNamed || !target.processor.runsStockWheel;
    const auto isHarmful = [&](const QString &flag) {
        return flag.contains(demanding) && (target.isNamed || !flag.endsWith("=native"));
    };
    Answers without = inputs.answers;
    QStringList compilerFlags = without.optimisationFlags.simplified().split(' ');
    QStringList harmful = compilerFlags + (buildsLite(without) ? QStringList() : without.bazelFlags);
    harmful.removeIf(std::not_fn(isHarmful));
    if (!needsCare || harmful.isEmpty())
        return {};
    compilerFlags.removeIf(isHarmful);
    without.optimisationFlags = compilerFlags.join(' ');
    without.bazelFlags.clear();
    for (const QString &flag : inputs.answers.bazelFlags) {
        if (!isHarmful(flag))
            without.bazelFlags << flag;
        else if (!flag.startsWith("--") && !without.bazelFlags.isEmpty())
            without.bazelFlags.removeLast(); // "--copt" and its value were two words
    }
    return {
        {.id = "instruction-flags",
         .level = Level::Stop,
         .title = Tr::tr("Optimisation flags"),
         .message = Tr::tr("With %1, the result may use instructions that the processor \"%2\" lacks.")
                        .arg(harmful.join(' '), target.processor.name),
         .advice = Tr::tr("Leave that out. The app gives the compiler the right flags for the processor."),
         .cure = Cure{Tr::tr("Remove %1.").arg(harmful.join(' ')), changesBetween(inputs.answers, without)}}};
}

} // namespace

CheckGroups checks(const Inputs &inputs, const Choices &choices)
{
    const Target &target = choices.target;
    const bool isLite = buildsLite(inputs.answers);
    CheckGroups groups{.version = versionChecks(inputs, choices), .own = {processorCheck(inputs, target)}};
    if (target.trial != Target::Trial::Itself && groups.own.first().level != Level::Stop)
        groups.own << emulatorCheck(inputs, choices);
    if (isLite)
        groups.own << liteRouteChecks(inputs);
    else if (!target.processor.runsXla && !inputs.answers.practice)
        groups.own << Check{"xla", Level::Warn, "XLA",
                            Tr::tr("TensorFlow's XLA compiler can die on a processor without SSE4.2, so the "
                                   "proof leaves it out."),
                            Tr::tr("Do not use jit_compile=True in your programs.")};
    if (inputs.onlyVerifies())
        return groups;

    groups.machine = machineChecks(inputs, choices);
    groups.tools = {environmentCheck(inputs, choices)};
    groups.options = {workspaceCheck(inputs, choices)};
    if (!isLite && !inputs.answers.practice && !target.isCrossed && !choices.tensorflow.isNull())
        groups.own << readyMadeChecks(inputs, choices);
    if (!inputs.answers.fromSource())
        return groups;

    groups.tools << compilerCheck(inputs, choices);
    groups.options << jobsCheck(inputs, choices) << instructionFlagChecks(inputs, target);
    (isLite ? addLiteChecks : addWheelChecks)(groups, inputs, choices);
    return groups;
}

} // namespace tfb::cpu
