#include "core/recipes/cuda/stock_wheel.h"

#include "core/base/tr.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/kit/releases.h"
#include "core/recipes/cuda/stock_tables.h"

namespace tfb::cuda {

// The stock wheel serves every card, so one that is hidden today counts too.
static QList<int> capabilitiesServed(const Inputs &inputs, const Choices &choices)
{
    QList<int> capabilities;
    if (inputs.answers.fromSource()) {
        std::ranges::transform(choices.toolchain.codes, std::back_inserter(capabilities), &Code::capability);
    } else {
        const QList<Target> cards =
            localTargets(inputs.host) + hiddenTargets(inputs.host) + namedTargets(inputs.answers);
        std::ranges::transform(cards, std::back_inserter(capabilities), &Target::capability);
    }
    return capabilities;
}

QStringList cudaLibraryLimits(const Inputs &inputs, const Choices &choices)
{
    const StockTables &known = stockTables();
    const auto isOld = [&](int capability) {
        return capability > 0 && capability < known.oldestCardOfNewCudnn;
    };
    // The stand-in needs none of TensorFlow's packages.
    if (inputs.answers.practice || std::ranges::none_of(capabilitiesServed(inputs, choices), isOld))
        return {};
    return {known.cudnnPackage + '<' + known.firstCudnnWithoutOldCards.toString()};
}

Step limitedForCards(const Inputs &inputs, const Choices &choices, const Step &step)
{
    return withVersionLimits(step, versionLimitsFor(choices.tensorflow) + cudaLibraryLimits(inputs, choices));
}

QString stockRequirement(const Choices &choices)
{
    return "tensorflow[and-cuda]==" + choices.tensorflow.toString();
}

Step stockInstallStep(const Inputs &inputs, const Choices &choices)
{
    return limitedForCards(inputs, choices,
                           pipInstallStep(inputs, resultSetup(choices), "install-wheel",
                                          Tr::tr("Install the ready-made TensorFlow and its CUDA libraries"),
                                          {stockRequirement(choices)}));
}

QList<Target> stockTargets(const Inputs &inputs, const Goal &goal)
{
    const StockTables::Wheel wheel = stockTables().wheels.value(series(goal.tensorflow));
    const QList<Target> all = localTargets(inputs.host);
    QList<Target> hopeful = all;
    hopeful.removeIf([&](const Target &card) { return !wheel.mayRunOn(card.capability); });
    return hopeful.isEmpty() ? all : hopeful;
}

} // namespace tfb::cuda
