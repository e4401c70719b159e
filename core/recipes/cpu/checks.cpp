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
                Tr::tr("This app supports TensorFlow %1.").arg(version)};
    if (series(choices.tensorflow) > newest) {
        check.level = Level::Unknown;
        check.message = Tr::tr("TensorFlow %1 is newer than the versions that this app supports, so it will "
                               "be treated like %2.")
                            .arg(version, newest.toString());
    } else if (series(choices.tensorflow) < oldest && !inputs.onlyVerifies()) {
        Answers newer = inputs.answers;
        newer.tensorflow = toolTables().suggestedTensorFlow.toString();
        newer.ref.clear();
        check.level = Level::Stop;
        check.message = Tr::tr("TensorFlow %1 is older than %2, the oldest version that this app can provide "
                               "with these settings.")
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
        memory = {1.5, 3,
                  Tr::tr("Compiling a single file of TensorFlow Lite can take up to 1.3 GiB of memory.")};
    } else if (answers.fromSource() && !answers.practice) {
        memory = {7, 15,
                  Tr::tr("Compiling a single file of TensorFlow can take several GiB of memory, and so can "
                         "the final linking.")};
    }
    Checks checks{
        plainSystemCheck(inputs.host),
        architectureCheck(inputs, {"x86_64", "aarch64"},
                          Tr::tr("This kind of build works only on x86-64 and 64-bit Arm processors."),
                          Tr::tr("Choose the kind of build that matches this processor. \"tfbuild --help\" "
                                 "lists the choices.")),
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
        check.message =
            Tr::tr("This machine's architecture is %1, so the app cannot use it to make this result for %2.")
                .arg(arch, target.processor.arch);
        check.advice = Tr::tr(
            "Choose a build machine that has the architecture you need. The app connects to it over ssh.");
    } else if (!target.isNamed && !processorOf(inputs.host)) {
        const bool isOfOtherFamily = !arch.isEmpty() && arch != target.processor.arch;
        check.level = isOfOtherFamily ? Level::Stop : Level::Unknown;
        check.message = isOfOtherFamily
                            ? Tr::tr("This kind of build works only on x86-64 and 64-bit Arm processors.")
                            : Tr::tr("The build machine's processor is not known yet, so the app assumes "
                                     "that it has AVX instructions.");
    } else if (!target.isNamed && lacksAvx(inputs.host) && inputs.host.virtualisation == "vm") {
        check.level = Level::Warn;
        check.message += ' '
                         + Tr::tr("This is a virtual machine. The real processor may have AVX instructions "
                                  "that the virtual machine hides.");
        check.advice = Tr::tr("If you can, set the virtual machine's processor type to that of its host. If "
                              "the host has AVX, the ready-made TensorFlow will then run.");
    }
    return check;
}

Check emulatorCheck(const Inputs &inputs, const Choices &choices)
{
    const Target &target = choices.target;
    const Tool tool = inputs.host.tool(target.emulator);
    Check check{"emulator", Level::Warn, Tr::tr("Verification for the chosen processor"), {}};
    if (target.trial == Target::Trial::Emulated) {
        check.level = tool.present() ? Level::Ok : Level::Unknown;
        check.message =
            tool.present()
                ? Tr::tr("The result will be run in the emulator %1, which will imitate a %2 processor.")
                      .arg(nameAndVersion(target.emulator, tool), target.processor.emulatedModel)
                : Tr::tr("It is not known whether %1 is installed.").arg(target.emulator);
        return check;
    }
    if (target.processor.emulatedModel.isEmpty()) {
        check.message = Tr::tr("No emulator can imitate the instructions of the chosen processor.");
    } else if (tool.present()) {
        check.message =
            Tr::tr("%1 is too old to emulate the chosen processor. Version %2 or newer is needed.")
                .arg(nameAndVersion(target.emulator, tool), target.processor.firstEmulator.toString());
    } else {
        check.message = Tr::tr("The emulator %1 is not installed.").arg(target.emulator);
        check.advice =
            Tr::tr("To verify the result on this machine, install qemu's user-mode emulators.") + ' ';
        // The RHEL family has no such package.
        if (choices.osFamily == "debian")
            check.command = installCommand(inputs, "qemu-user");
    }
    check.message += ' ' + Tr::tr("The result will be built, but not verified.");
    check.advice += Tr::tr(
        "You can pack the result into an archive and verify it later on the machine that will use it.");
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
         .advice = Tr::tr("Remove that from the optimisation flags. The app already gives the compiler the "
                          "right flags for the chosen processor."),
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
                            Tr::tr("TensorFlow's XLA compiler can crash on a processor without SSE4.2 "
                                   "instructions, so the verification leaves XLA out."),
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
