#include "core/base/tr.h"
#include "core/recipe/kit/checks.h"
#include "core/recipes/cuda/stock_tables.h"
#include "core/recipes/cuda/toolchain.h"

namespace tfb::cuda {
namespace {

using Wheel = StockTables::Wheel;

Check verdict(Level level, const QString &message, const QString &advice = {})
{
    return {"stock-wheel", level, Tr::tr("Ready-made package"), message, advice};
}

std::optional<Check> processorRefusal(const HostFacts &host)
{
    if (!host.arch.isEmpty() && host.arch != "x86_64") {
        return verdict(
            Level::Stop,
            Tr::tr("The ready-made TensorFlow supports CUDA only on x86-64, and this machine is %1.")
                .arg(host.arch));
    }
    if (lacksAvx(host)) {
        return verdict(Level::Stop,
                       Tr::tr("This processor has no AVX instructions, so the ready-made TensorFlow would "
                              "crash with an \"illegal instruction\" error as soon as it is imported."),
                       host.virtualisation == "vm" ? Tr::tr(
                           "If this is a virtual machine, set its processor type to that of its host.")
                                                   : QString());
    }
    return std::nullopt;
}

// For cards that the wheel reaches equally well.
Check reachVerdict(const Goal &goal, const Wheel &wheel, const QList<Target> &cards)
{
    const int capability = cards.first().capability;
    const Reach reach = reachOf(wheel.codes, capability);
    const QString version = goal.tensorflow.toString();
    const QString prefix = cardsText(cards) + ' ';
    if (reach == Reach::MachineCode)
        return verdict(Level::Ok, Tr::tr("The ready-made TensorFlow has machine code for this card, so a "
                                         "build is probably not needed."));
    if (reach == Reach::None) {
        return verdict(Level::Stop, prefix
                                        + Tr::tr("The ready-made TensorFlow contains GPU code only for %1.")
                                              .arg(codeList(wheel.codes).replace(',', ", ")));
    }
    if (!wheel.mayRunOn(capability)) {
        return verdict(Level::Stop,
                       prefix
                           + Tr::tr("The ready-made TensorFlow %1 detects such a card, but then fails with "
                                    "the error CUDA_ERROR_INVALID_PTX (tensorflow/tensorflow #99592).")
                                 .arg(version));
    }
    return verdict(Level::Warn,
                   prefix
                       + Tr::tr("The ready-made TensorFlow %1 has no machine code for such a card, only PTX, "
                                "a portable code that the driver must compile. This works for some people "
                                "and not for others. Trying it takes only a few minutes.")
                             .arg(version));
}

} // namespace

Checks stockWheelChecks(const Inputs &inputs, const Goal &goal)
{
    if (const std::optional<Check> refusal = processorRefusal(inputs.host))
        return {*refusal};
    const Wheel wheel = stockTables().wheels.value(series(goal.tensorflow));
    QMap<Reach, QList<Target>> byReach;
    QList<Target> hopeless;
    for (const Target &card : localTargets(inputs.host)) {
        if (card.capability == 0)
            continue;
        byReach[reachOf(wheel.codes, card.capability)].append(card);
        if (!wheel.mayRunOn(card.capability))
            hopeless.append(card);
    }
    if (byReach.isEmpty() || wheel.codes.isEmpty())
        return {verdict(Level::Unknown,
                        Tr::tr("It is not known whether the ready-made TensorFlow works on this GPU. The "
                               "verification after the installation will show whether it does."))};

    Goal best = goal;
    best.targets = byReach.last();
    Check check = reachVerdict(goal, wheel, best.targets);
    if (check.level != Level::Stop && !hopeless.isEmpty()) {
        check = verdict(Level::Warn,
                        cardsText(hopeless) + ' '
                            + Tr::tr("The ready-made TensorFlow cannot run on such a card, so only the other "
                                     "cards will be tried."),
                        Tr::tr("Hide that card with CUDA_VISIBLE_DEVICES when you use the result."));
    }
    return {check, driverCheck(best, wheel.toolkit, wheel.codes)};
}

} // namespace tfb::cuda
