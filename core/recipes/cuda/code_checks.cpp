#include "core/base/tr.h"
#include "core/recipe/kit/checks.h"
#include "core/recipes/cuda/toolchain.h"

namespace tfb::cuda {
namespace {

// A driver or compiler may know one that the tables do not.
bool isVouchedFor(const Inputs &inputs, int capability)
{
    return std::ranges::count(localTargets(inputs.host), capability, &Target::capability) > 0
           || std::ranges::any_of(inputs.host.tools, [&](const Tool &tool) {
                  return tool.gpuCodes.contains(Code{capability}.name());
              });
}

Check capabilityCheck(const Inputs &inputs, const Goal &goal, const Codes &codes)
{
    const auto result = [](Level level, const QString &message, const QString &advice = {}) {
        return Check{"compute-capability", level, Tr::tr("Compute capability"), message.trimmed(), advice};
    };
    if (!goal.asked.unreadable.isEmpty()) {
        return result(Level::Stop,
                      Tr::tr("\"%1\" is not a compute capability.").arg(goal.asked.unreadable.first()),
                      Tr::tr("Write each capability in a form such as 12.0, 120, sm_120 or compute_120, and "
                             "separate them with commas."));
    }
    QString novel;
    for (const Code &code : codes) {
        const bool isKnown = tables().capabilities.contains(code.capability);
        if (!isKnown && !isNewerThanTables(code.capability) && !isVouchedFor(inputs, code.capability)) {
            const bool isToolkit =
                tables().toolkits.contains(Version(code.capability / 10, code.capability % 10));
            QStringList sentences{
                Tr::tr("No GPU has the compute capability %1.").arg(described(code.capability))};
            if (isToolkit)
                sentences << Tr::tr(
                    "That number is a version of the CUDA toolkit, which is a different thing.");
            if (goal.targets.isEmpty() && code.capability / 10 == 12)
                sentences << Tr::tr("RTX 50 cards have compute capability 12.0 (sm_120).");
            else
                sentences << cardsText(goal.targets);
            return result(Level::Stop, sentences.join(' '));
        }
        if (!code.suffix.isEmpty()) {
            return result(Level::Stop,
                          Tr::tr("TensorFlow's build cannot accept the suffix at the end of %1, because it "
                                 "copies the value into a list of numbers in the C++ code.")
                              .arg(code.name()));
        }
        if (code.capability > goal.release.highestCapability && goal.isKnownRelease) {
            return result(Level::Stop,
                          Tr::tr("TensorFlow %1 rejects compute capabilities with three digits, such as %2.")
                              .arg(series(goal.tensorflow).toString(), code.name()));
        }
        if (!isKnown)
            novel = Tr::tr("Compute capability %1 is newer than those that this app supports, so the app can "
                           "check very little about it.")
                        .arg(described(code.capability));
    }
    const QString building =
        Tr::tr("The GPU code will be built for %1.").arg(codeList(codes).replace(',', ", "));
    if (!novel.isEmpty())
        return result(Level::Unknown, building + ' ' + novel);
    if (goal.asked.codes.isEmpty() && goal.targets.isEmpty() && !inputs.answers.practice) {
        return result(Level::Warn,
                      building + ' '
                          + Tr::tr("The list is long because the app has no card to build for, and each "
                                   "entry makes the build take longer."),
                      Tr::tr("Enter the name of the card that will run TensorFlow."));
    }
    return result(Level::Ok,
                  building + ' '
                      + Tr::tr("An sm_ entry is machine code, ready to run. A compute_ entry adds PTX, a "
                               "portable code that the driver can compile for newer cards."));
}

Check reachCheck(const Inputs &inputs, const Goal &goal, const Codes &codes)
{
    QMap<Reach, QList<Target>> byReach;
    for (const Target &target : goal.targets)
        byReach[reachOf(codes, target.capability)].append(target);
    Check check{"gpu-code", Level::Ok, Tr::tr("Code for the card"),
                cardsText(goal.targets) + ' '
                    + Tr::tr("The build will include machine code for this hardware.")};
    if (byReach.contains(Reach::None)) {
        const bool someRun = byReach.size() > 1;
        check.level = someRun && optionsOf(inputs).cards.isEmpty() ? Level::Warn : Level::Stop;
        check.message =
            cardsText(byReach[Reach::None]) + ' '
            + Tr::tr("Code built for %1 cannot run on such a card. Machine code runs only on cards of its "
                     "own generation, and portable PTX code runs only on the same or a newer card.")
                  .arg(codeList(codes).replace(',', ", "));
        if (optionsOf(inputs).cards.isEmpty())
            check.advice =
                someRun
                    ? Tr::tr(
                        "Add that card's compute capability, or hide the card with CUDA_VISIBLE_DEVICES.")
                    : Tr::tr(
                        "If you are building for another machine, enter the name of that machine's card.");
    } else if (byReach.contains(Reach::Ptx)) {
        check.level = Level::Warn;
        check.message = cardsText(byReach[Reach::Ptx]) + ' '
                        + Tr::tr("For such a card, the build will include only PTX, a portable code that the "
                                 "driver must compile on first use. That can take half an hour.");
        check.advice =
            Tr::tr("Add %1 to the compute capabilities.").arg(dotted(byReach[Reach::Ptx].first().capability));
    }
    return check;
}

} // namespace

Checks codeChecks(const Inputs &inputs, const Goal &goal, const Codes &codes)
{
    const Check capability = capabilityCheck(inputs, goal, codes);
    if (goal.targets.isEmpty() || capability.level == Level::Stop)
        return {capability};
    return {capability, reachCheck(inputs, goal, codes)};
}

Check driverCheck(const Goal &goal, const Version &toolkit, const Codes &codes)
{
    const QString title = Tr::tr("Driver");
    const Tables::Toolkit needs = tables().toolkits.value(series(toolkit));
    const QString cuda = series(toolkit).toString();
    Check check{
        "driver", Level::Unknown, title,
        needs.driver > 0
            ? Tr::tr("For CUDA %1, the machine that runs the result should have NVIDIA driver %2 or newer.")
                  .arg(cuda)
                  .arg(needs.driver)
            : Tr::tr("This app does not know which driver CUDA %1 needs.").arg(cuda)};
    for (const Target &target : goal.targets) {
        if (target.driver == 0 || needs.driver == 0)
            continue;
        const int forCard = tables().capabilities.value(target.capability).driver;
        const int forToolkit =
            reachOf(codes, target.capability) == Reach::Ptx ? needs.driver : needs.leastDriver;
        const QString upgrade =
            Tr::tr("Upgrade the NVIDIA driver to %1 or newer.").arg(std::max(forCard, needs.driver));
        if (target.driver < forCard)
            return {check.id, Level::Stop, title,
                    Tr::tr("Driver %1 is too old for %3, which needs driver %2 or newer.")
                        .arg(target.driver)
                        .arg(forCard)
                        .arg(target.name),
                    upgrade};
        if (target.driver < forToolkit)
            return {check.id, Level::Stop, title,
                    Tr::tr("Driver %1 is too old for GPU code built with CUDA %2. That code needs driver %3 "
                           "or newer.")
                        .arg(target.driver)
                        .arg(cuda)
                        .arg(forToolkit),
                    upgrade};
        if (target.driver < needs.driver) {
            check = {check.id, Level::Warn, title,
                     Tr::tr("Driver %1 can run machine code built with CUDA %2, but is too old to compile "
                            "that version's portable PTX code.")
                         .arg(target.driver)
                         .arg(cuda),
                     upgrade};
        } else if (check.level != Level::Warn) {
            check = {check.id, Level::Ok, title,
                     Tr::tr("Driver %1 is new enough for CUDA %2.").arg(target.driver).arg(cuda)};
        }
    }
    return check;
}

} // namespace tfb::cuda
