#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tensorflow_build.h"
#include "core/recipe/profile.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/cuda/choices.h"
#include "core/recipes/cuda/gpu_absence.h"
#include "core/recipes/cuda/guidance.h"

namespace tfb::cuda {
namespace {

// What there is to say besides the list of usable cards.
void addCaveats(const HostFacts &host, Check &check)
{
    if (!host.hiddenGpus.isEmpty())
        check.message += '\n' + hiddenText(host);
    if (host.gpuChoiceIsUnclear) {
        check.level = Level::Warn;
        check.message += '\n'
                         + Tr::tr("The app cannot tell which of these cards %1 selects, because only CUDA "
                                  "can. All of them will be taken into account.")
                               .arg(selectionText(host));
        check.advice = Tr::tr("In that variable, list whole cards by the UUIDs that \"nvidia-smi -L\" "
                              "prints. Or set CUDA_DEVICE_ORDER=PCI_BUS_ID and list the cards by number.");
    }
    if (!host.jetsonRelease.isEmpty()) {
        check.level = Level::Warn;
        check.message += '\n'
                         + Tr::tr("This machine is an NVIDIA Jetson, whose driver is part of Jetson Linux "
                                  "%1. This app has no record of a build for a Jetson.")
                               .arg(host.jetsonRelease);
        check.advice =
            Tr::tr("First check whether NVIDIA offers its own TensorFlow for your version of JetPack.");
    }
}

Check gpuCheck(const Inputs &inputs, const Choices &choices)
{
    const HostFacts &host = inputs.host;
    Check check = notDetected("gpu", Tr::tr("GPU"));
    if (!host.gpus && host.gpuError.isEmpty())
        return check;
    const QList<Target> local = localTargets(host);
    QStringList lines;
    for (qsizetype index = 0; index < local.size(); ++index) {
        const Gpu &gpu = host.gpus->at(index);
        if (gpu.kernelModule.isEmpty()) {
            const QString capability =
                local[index].capability > 0 ? dotted(local[index].capability) : Tr::tr("unknown");
            const QString driver = gpu.driver.isEmpty() ? Tr::tr("unknown") : gpu.driver;
            lines.append(Tr::tr("%1: compute capability %2, driver %3.").arg(gpu.name, capability, driver));
        }
    }
    check.level = Level::Ok;
    check.message = lines.join('\n');
    if (lines.isEmpty()) {
        std::tie(check.message, check.advice) = whyNoCard(host);
        check.level = inputs.answers.fromSource() ? Level::Warn : Level::Stop;
    } else {
        addCaveats(host, check);
    }
    if (inputs.answers.practice)
        return {check.id, Level::Ok, check.title,
                check.message + ' ' + Tr::tr("The practice build does not need a GPU.")};
    if (!choices.runsOnGpu && (lines.isEmpty() || !optionsOf(inputs).cards.isEmpty())) {
        check.message +=
            ' '
            + (inputs.answers.fromSource()
                   ? Tr::tr("The result will be built, but not verified.")
                   : Tr::tr("The ready-made TensorFlow therefore cannot be tried on the GPU here."));
    }
    return check;
}

// A name may have been typed only to ask about that card, and a build for it takes hours.
Checks otherCardChecks(const Inputs &inputs, const Choices &choices)
{
    if (optionsOf(inputs).cards.isEmpty() || !inputs.answers.fromSource() || inputs.answers.practice)
        return {};
    QStringList own;
    for (const Target &card : localTargets(inputs.host)) {
        if (std::ranges::count(choices.goal.targets, card.capability, &Target::capability) > 0)
            return {};
        if (card.capability > 0)
            own << card.name;
    }
    if (own.isEmpty())
        return {};
    own.removeDuplicates();
    Answers forThisMachine = inputs.answers;
    forThisMachine.own.edit<Options>().cards.clear();
    return {{.id = "other-card",
             .level = Level::Warn,
             .title = Tr::tr("The build is for another card"),
             .message = Tr::tr("You are building for %1, but this machine has %2. The result may not work on "
                               "this machine, and will not be verified here.")
                            .arg(optionsOf(inputs).cards.join(", "), own.join(", ")),
             .advice = Tr::tr("That is right only if the result is for another machine."),
             .cure = Cure{Tr::tr("Build for this machine's card."),
                          changesBetween(inputs.answers, forThisMachine)}}};
}

Check practiceNvccCheck(const Inputs &inputs, const Choices &choices)
{
    const Tool nvcc = inputs.host.tool("nvcc");
    if (!choices.conda.isEmpty())
        return {"nvcc", Level::Ok, "nvcc",
                Tr::tr("The practice build always uses NVIDIA's compiler nvcc, which will be installed from "
                       "conda-forge.")};
    if (!nvcc.absent())
        return {"nvcc", nvcc.present() ? Level::Ok : Level::Unknown, "nvcc",
                Tr::tr("The practice build will use the installed %1.").arg(nameAndVersion("nvcc", nvcc))};
    return {"nvcc", Level::Stop, "nvcc",
            Tr::tr("The practice build needs NVIDIA's compiler nvcc, which is not installed."),
            condaAdvice()};
}

} // namespace

Checks machineChecks(const Inputs &inputs, const Choices &choices)
{
    const bool compiles = inputs.answers.fromSource() && !inputs.answers.practice;
    const MemoryNeeds toCompile{7, 15,
                                Tr::tr("Compiling a single file of TensorFlow can take several GiB of "
                                       "memory, and so can the final linking.")};
    return {gpuCheck(inputs, choices),
            plainSystemCheck(inputs.host),
            architectureCheck(inputs, {"x86_64", "aarch64"},
                              Tr::tr("The CUDA toolkit that TensorFlow downloads exists only for x86-64 and "
                                     "64-bit Arm processors."),
                              Tr::tr("Choose the kind of build that matches this processor. \"tfbuild "
                                     "--help\" lists the choices.")),
            memoryCheck(inputs.host, compiles ? toCompile : MemoryNeeds()),
            diskCheck(inputs, choices, costOf(inputs).diskGib),
            glibcCheck(inputs, choices, toolTables().releases[series(choices.tensorflow)].glibc),
            virtualisationCheck(inputs.host)};
}

Checks toolChecks(const Inputs &inputs, const Choices &choices)
{
    Checks checks{environmentCheck(inputs, choices)};
    if (!inputs.answers.fromSource())
        return checks;
    checks << bazelChecks(inputs, choices);
    if (inputs.answers.practice)
        return checks << practiceNvccCheck(inputs, choices);
    return checks << programsCheck(inputs, {{"git", Version(2, 18)}});
}

Checks cardChecks(const Inputs &inputs, const Choices &choices)
{
    for (const Target &target : optionsOf(inputs).cards.isEmpty() && !inputs.answers.practice
                                    ? localTargets(inputs.host)
                                    : namedTargets(inputs.answers)) {
        if (target.capability > 0 || !inputs.answers.fromSource())
            continue;
        // Only a name that the user typed can be a slip.
        const bool isDeadEnd = choices.goal.asked.codes.isEmpty() && !optionsOf(inputs).cards.isEmpty();
        return {{"card", isDeadEnd ? Level::Stop : Level::Unknown, Tr::tr("Card"),
                 Tr::tr("This app has no card named \"%1\" in its list.").arg(target.name),
                 Tr::tr("Enter the card's full name or its compute capability. To see both, run this on a "
                        "machine that has the card:"),
                 "nvidia-smi --query-gpu=name,compute_cap --format=csv"}};
    }
    return otherCardChecks(inputs, choices);
}

} // namespace tfb::cuda
