#include "core/recipes/cuda/guidance.h"

#include "core/base/tr.h"
#include "core/recipes/cuda/gpu_absence.h"
#include "core/recipes/cuda/toolchain.h"

namespace tfb::cuda {

static Check readyMadeVerdict(const Inputs &inputs)
{
    return stockWheelChecks(inputs, goalOf(inputs)).first();
}

// The ready-made TensorFlow can only be tried where the card is.
static Suggestion forCardElsewhere(const Inputs &inputs)
{
    Inputs there = inputs;
    there.host = {};
    there.host.gpus = QList<Gpu>();
    for (const QString &name : optionsOf(inputs).cards)
        there.host.gpus->append({.name = name, .computeCapability = {}, .driver = {}});
    switch (readyMadeVerdict(there).level) {
    case Level::Ok:
        return {.reason =
                    Tr::tr("The ready-made TensorFlow supports that card, so you probably need no build. "
                           "Run this app on the machine with the card to install and verify it.")};
    case Level::Warn:
        return {.reason = Tr::tr("The ready-made TensorFlow was not built for that card, but may still work. "
                                 "Before you build, run this app on the machine with the card and try it.")};
    case Level::Stop:
        return {.reason =
                    Tr::tr("The ready-made TensorFlow of this version cannot use that card, so it has to "
                           "be built.")};
    default:
        return {.reason = Tr::tr("No NVIDIA GPU was found on this machine. You can still build for a card in "
                                 "another machine: name the card in the step \"GPU and CUDA\".")};
    }
}

Suggestion suggestionFor(const Inputs &inputs)
{
    const HostFacts &host = inputs.host;
    const QList<Gpu> cards = host.gpus.value_or(QList<Gpu>());
    const bool hasCard = !cards.isEmpty() || !host.hiddenGpus.isEmpty() || !host.gpuError.isEmpty();
    if (!hasCard || !optionsOf(inputs).cards.isEmpty())
        return forCardElsewhere(inputs);

    const bool runsCuda = host.arch == "x86_64" || host.arch == "aarch64";
    Suggestion suggestion{.fit = runsCuda ? Suggestion::Fit::ThisGpu : Suggestion::Fit::None,
                          .route = "prebuilt"};
    const Check verdict = readyMadeVerdict(inputs);
    if (verdict.level == Level::Stop) {
        suggestion.route = "source";
        suggestion.reason =
            verdict.message + ' ' + Tr::tr("So TensorFlow has to be built, which takes hours.");
    } else if (std::ranges::none_of(cards, [](const Gpu &gpu) { return gpu.kernelModule.isEmpty(); })) {
        const auto [problem, advice] = whyNoCard(host);
        suggestion.reason = problem + ' ' + advice;
    } else if (verdict.level == Level::Ok) {
        suggestion.reason =
            Tr::tr("The ready-made TensorFlow supports this card, so you do not need to build anything.");
    } else if (verdict.level == Level::Warn && cards.size() == 1) {
        suggestion.reason = Tr::tr("The ready-made TensorFlow was not built for this card. It may still "
                                   "work, and trying it takes minutes. Build from source only if it fails.");
    } else {
        suggestion.reason =
            Tr::tr("The ready-made TensorFlow may work here, and trying it takes minutes. Build "
                   "from source only if it fails.");
    }
    return suggestion;
}

Cost costOf(const Inputs &inputs)
{
    if (inputs.answers.practice)
        return {.fixed = {3, 10}, .downloadGib = 0.8, .diskGib = 3};
    if (inputs.answers.fromSource())
        return {.fixed = {20, 45}, .compiling = {2400, 4800}, .downloadGib = 10, .diskGib = 50};
    return {.fixed = {5, 20}, .downloadGib = 3.5, .diskGib = 10};
}

} // namespace tfb::cuda
