#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/system_packages.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/profile.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/power9/choices.h"
#include "core/recipes/power9/guidance.h"

namespace tfb::power9 {
namespace {

Check releaseCheck(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    const QString version = choices.tensorflow.toString();
    const QString channel = tables().published[version];
    const auto result = [](Level level, const QString &message, const QString &advice = {}) {
        return Check{"tensorflow-version", level, Tr::tr("TensorFlow version"), message, advice};
    };
    if (inputs.onlyVerifies())
        return result(Level::Ok,
                      Tr::tr("The installation to be checked must contain TensorFlow %1.").arg(version));
    if (answers.fromSource() && series(choices.tensorflow) == tables().tensorflow)
        return result(Level::Ok, Tr::tr("This app's Power9 stubs and patches are made for TensorFlow %1.")
                                     .arg(tables().tensorflow.toString()));
    if (!answers.fromSource() && series(choices.tensorflow) == tables().tensorflow && !channel.isEmpty())
        return result(Level::Ok,
                      Tr::tr("The conda channel %1 has TensorFlow %2 for Power9.").arg(channel, version));
    if (!answers.fromSource() && !channel.isEmpty()) {
        return result(Level::Warn,
                      Tr::tr("The conda channel %1 has TensorFlow %2 for Power9.").arg(channel, version) + ' '
                          + Tr::tr("That version lacks Keras 3 and NumPy 2."),
                      Tr::tr("Choose TensorFlow %1 if you need them.").arg(tables().tensorflow.toString()));
    }
    Check check =
        result(Level::Stop, answers.fromSource()
                                ? Tr::tr("This app's Power9 stubs and patches are made for TensorFlow %1, "
                                         "and would not match the files of TensorFlow %2.")
                                      .arg(tables().tensorflow.toString(), version)
                                : Tr::tr("No conda package of TensorFlow %1 is known for Power9. Packages "
                                         "exist for these versions: %2.")
                                      .arg(version, tables().published.keys().join(", ")));
    Answers better = answers;
    if (!channel.isEmpty() && !answers.practice) {
        better.route = "prebuilt";
        check.advice = Tr::tr("Install the ready-made package from %1 instead.").arg(channel);
    } else {
        better.tensorflow = padded(tables().tensorflow).toString();
        better.ref.clear();
        check.advice = Tr::tr("Use %1.").arg("TensorFlow " + better.tensorflow);
    }
    check.cure = Cure{check.advice, changesBetween(answers, better)};
    return check;
}

Check pythonCheck(const Inputs &inputs, const Choices &choices)
{
    const Answers &answers = inputs.answers;
    if (choices.conda.isEmpty() && (!answers.practice || optionsOf(answers).condaPackage)) {
        return {
            "python", Level::Stop, Tr::tr("Python"),
            Tr::tr("A conda environment is needed, because PyPI has no NumPy or h5py packages for Power9."),
            answers.environment == "venv"
                ? Tr::tr("Let the app choose the kind of environment.")
                : Tr::tr(
                    "Install Miniforge or micromamba. You do not need administrator rights for either.")};
    }
    Check check = environmentCheck(inputs, choices);
    if (check.level != Level::Stop && choices.python != tables().python && !answers.practice) {
        check.level = answers.fromSource() ? Level::Warn : Level::Stop;
        check.message +=
            ' ' + Tr::tr("Only Python %1 is known to work on Power9.").arg(tables().python.toString());
        check.advice = Tr::tr("Choose Python %1.").arg(tables().python.toString());
    }
    return check;
}

Check compilerCheck(const Inputs &inputs, const Choices &choices)
{
    constexpr int oldest = 8;
    const QString title = Tr::tr("Compiler");
    if (choices.condaGcc)
        return {"gcc", Level::Ok, title,
                Tr::tr("gcc %1 will be installed from conda-forge in the build's environment.")
                    .arg(toolTables().condaGcc)};
    if (inputs.host.tool("gcc").absent() || inputs.host.tool("g++").absent()
        || (!choices.gcc.isNull() && choices.gcc.majorVersion() < oldest)) {
        return {"gcc",
                Level::Stop,
                title,
                Tr::tr("gcc and g++ %1 or newer are needed.").arg(oldest),
                Tr::tr("Install gcc and g++, or take gcc from conda-forge (compiler_from = \"conda\")."),
                installCommand(inputs, {{"g++", Version(oldest)}})};
    }
    return choices.gcc.isNull()
               ? notDetected("gcc", title)
               : Check{"gcc", Level::Ok, title,
                       Tr::tr("gcc %1 will be used. The Power9 build that others have reported used gcc 8.5.")
                           .arg(choices.gcc.toString())};
}

// On ppc64le, configure.py adds -fuse-ld=gold without looking for it. Newer systems package it apart.
Check linkerCheck(const Inputs &inputs)
{
    const QString title = Tr::tr("Linker");
    const Tool gold = inputs.host.tool("ld.gold");
    if (gold.present())
        return {"linker", Level::Ok, title,
                Tr::tr("The gold linker, which TensorFlow uses on Power9, is installed.")};
    if (!gold.absent())
        return notDetected("linker", title);
    return {"linker",
            Level::Stop,
            title,
            Tr::tr("TensorFlow needs the gold linker on Power9, but ld.gold is not installed."),
            Tr::tr("Install what is missing, then check again."),
            installCommand(inputs, "ld.gold")};
}

// One of XLA's genrules runs xxd. The wheel of 2.21 is made without patchelf.
Check otherToolsCheck(const Inputs &inputs)
{
    QMap<QString, Version> programs{{"xxd", {}}};
    if (!inputs.answers.practice || !userPatchesOf(inputs).isEmpty())
        programs.insert({{"git", Version(2, 18)}, {"patch", {}}});
    return programsCheck(inputs, programs);
}

Check patchesCheck(const Inputs &inputs, const Choices &choices)
{
    const QString title = Tr::tr("Patches");
    for (const UserPatch &patch : userPatchesOf(inputs)) {
        if (!patch.problem.isEmpty())
            return {"patches", Level::Stop, title, patch.problem};
    }
    QStringList ids;
    std::ranges::transform(knownPatches(), std::back_inserter(ids), &Patch::id);
    for (const QString &id : optionsOf(inputs).skipPatches + optionsOf(inputs).forcePatches) {
        if (!ids.contains(id, Qt::CaseInsensitive))
            return {"patches", Level::Stop, title, Tr::tr("There is no patch \"%1\".").arg(id.left(30)),
                    Tr::tr("Choose one of %1.").arg(ids.join(", "))};
    }
    QStringList unchecked;
    for (const ChosenPatch &patch : choices.patches) {
        if (patch.applies && !patch.isChecked)
            unchecked.append(patch.id);
    }
    const int applied = static_cast<int>(std::ranges::count(choices.patches, true, &ChosenPatch::applies));
    Check check{"patches", Level::Ok, title, Tr::tr("%n patch(es) will be applied.", nullptr, applied)};
    if (!unchecked.isEmpty()) {
        check.level = inputs.answers.practice ? Level::Ok : Level::Warn;
        check.message += ' '
                         + Tr::tr("%n of them have not been tried on the real files of TensorFlow 2.21: %1. "
                                  "If a patch does not match, the build stops before anything is compiled.",
                                  nullptr, static_cast<int>(unchecked.size()))
                               .arg(unchecked.join(", "));
    }
    return check;
}

} // namespace

Checks versionChecks(const Inputs &inputs, const Choices &choices)
{
    if (choices.tensorflow.isNull())
        return {notAVersion(inputs.answers)};
    const Check release = releaseCheck(inputs, choices);
    if (!inputs.answers.fromSource() || inputs.onlyVerifies() || release.level == Level::Stop)
        return {release};
    return Checks{release} + tensorFlowSourceChecks(inputs, choices);
}

Checks machineChecks(const Inputs &inputs, const Choices &choices)
{
    const HostFacts &host = inputs.host;
    const bool compiles = inputs.answers.fromSource() && !inputs.answers.practice;
    const MemoryNeeds memory =
        compiles ? MemoryNeeds{.leastGib = 7,
                               .comfortableGib = 30,
                               .warning = Tr::tr("The Power9 build that others have reported had 64 GB of "
                                                 "memory, and took 4 to 8 hours.")}
                 : MemoryNeeds();
    const bool leavesGpuIdle = host.gpus && !host.gpus->isEmpty() && !inputs.answers.practice;
    return {
        architectureCheck(inputs, {"ppc64le"},
                          Tr::tr("TensorFlow for Power9 must be built on a Power machine (ppc64le). This app "
                                 "cannot build it on another kind of machine."),
                          Tr::tr("Choose a Power9 machine to build on. If you want TensorFlow for an x86-64 "
                                 "or Arm machine, \"pip install tensorflow\" is enough.")),
        plainSystemCheck(host),
        memoryCheck(host, memory),
        diskCheck(inputs, choices, costOf(inputs).diskGib),
        glibcCheck(inputs, choices, Version(2, 17)),
        virtualisationCheck(host),
        {"gpu", leavesGpuIdle ? Level::Warn : Level::Ok, Tr::tr("GPU"),
         Tr::tr("This TensorFlow will use only the processor. The project llm-pt-ibm/TensorFlow-2.21-Power9 "
                "also has a GPU build, but this app does not offer it yet.")}};
}

Checks toolChecks(const Inputs &inputs, const Choices &choices)
{
    Checks checks{pythonCheck(inputs, choices)};
    if (!inputs.answers.fromSource())
        return checks;
    checks << compilerCheck(inputs, choices);
    if (!choices.condaGcc && (!inputs.answers.practice || inputs.host.arch == "ppc64le"))
        checks << linkerCheck(inputs);
    return checks << bazelChecks(inputs, choices) << otherToolsCheck(inputs);
}

Checks patchAndStubChecks(const Inputs &inputs, const Choices &choices)
{
    Check stubs{"stubs", Level::Ok, Tr::tr("Stubs"),
                Tr::tr("Empty stubs will replace %1 repositories that Bazel would otherwise download, but "
                       "that are meant for other machines (LLVM, CUDA, Python).")
                    .arg(choices.stubs.overrides.size())};
    if (!choices.stubs.unreadable.isEmpty()) {
        stubs = {stubs.id, Level::Stop, stubs.title,
                 Tr::tr("\"%1\" is not a valid stub target.").arg(choices.stubs.unreadable.first().left(80)),
                 Tr::tr("Write the target as @repository//package:name. To set its kind, add \" as \" "
                        "followed by filegroup, cc_library, py_library, config_setting or bool_flag.")};
    }
    return {patchesCheck(inputs, choices), stubs};
}

} // namespace tfb::power9
