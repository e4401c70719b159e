#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/checks.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/profile.h"
#include "core/recipe/setup.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/cuda/toolchain.h"

#include <bit>

namespace tfb::cuda {
namespace {

using Edit = std::function<void(Answers &)>;

Options &optionsIn(Answers &answers)
{
    return answers.own.edit<Options>();
}

Checks gpuChecks(const Inputs &inputs)
{
    const Goal goal = goalOf(inputs);
    return inputs.answers.fromSource() ? toolchainChecks(inputs, goal, resolve(inputs, goal))
                                       : stockWheelChecks(inputs, goal);
}

// What the user listed, less what cannot be meant, and with what the cards need.
QStringList mendedCapabilities(const Goal &goal)
{
    QList<int> capabilities;
    for (const Code &code : goal.asked.codes) {
        const int generation = code.capability / 10 * 10;
        if (tables().capabilities.contains(code.capability) || isNewerThanTables(code.capability))
            capabilities.append(code.capability);
        else if (goal.targets.isEmpty() && tables().capabilities.contains(generation))
            capabilities.append(generation);
    }
    // One that runs on no card at hand was a mistake for it.
    if (goal.asked.codes.size() == 1 && !goal.targets.isEmpty())
        capabilities.clear();
    std::ranges::transform(goal.targets, std::back_inserter(capabilities), &Target::capability);
    QStringList numbers;
    for (const Code &code : codesFor(capabilities))
        numbers.append(dotted(code.capability));
    return numbers;
}

// The least drastic first.
QList<Edit> editsFor(const Inputs &inputs)
{
    const Goal goal = goalOf(inputs);
    const Edit newerTensorFlow = [](Answers &answers) {
        if (series(tensorFlowVersion(answers.tensorflow)) >= series(toolTables().suggestedTensorFlow))
            return;
        answers.tensorflow = toolTables().suggestedTensorFlow.toString();
        answers.ref.clear();
    };
    QList<Edit> edits{newerTensorFlow, [](Answers &answers) { answers.route = "source"; }};
    if (inputs.answers.fromSource()) {
        edits = {[goal](Answers &answers) {
                     if (!optionsOf(answers).computeCapabilities.isEmpty())
                         optionsIn(answers).computeCapabilities = mendedCapabilities(goal);
                 },
                 [](Answers &answers) {
                     optionsIn(answers).toolkit.clear();
                     optionsIn(answers).cudnn.clear();
                 },
                 [](Answers &answers) {
                     if (optionsOf(answers).compiler == "clang" || !optionsOf(answers).clangVersion.isEmpty())
                         optionsIn(answers).compiler = "nvcc";
                     optionsIn(answers).clangVersion.clear();
                 },
                 [](Answers &answers) { optionsIn(answers).hostCompiler.clear(); },
                 newerTensorFlow,
                 [goal](Answers &answers) {
                     const auto newest = std::ranges::max_element(goal.targets, {}, &Target::capability);
                     optionsIn(answers).computeCapabilities = newest == goal.targets.end()
                                                                  ? QStringList()
                                                                  : QStringList{dotted(newest->capability)};
                 }};
    }
    edits.removeIf([&](const Edit &edit) {
        Answers edited = inputs.answers;
        edit(edited);
        return edited == inputs.answers;
    });
    return edits;
}

struct Attempt
{
    Inputs inputs;
    Checks checks;
};

Attempt bestAttempt(const Inputs &inputs, const Checks &checks)
{
    const QList<Edit> edits = editsFor(inputs);
    // A move to another TensorFlow should also be to a toolkit that is known to suit it.
    const auto cost = [&](const Attempt &attempt, unsigned chosen) {
        const bool moves = attempt.inputs.answers.tensorflow != inputs.answers.tensorflow;
        const bool isShaky = std::ranges::any_of(attempt.checks, [&](const Check &check) {
            return check.id == "cuda-toolkit" && check.level >= (moves ? Level::Unknown : Level::Warn);
        });
        return std::tuple(std::ranges::count(attempt.checks, Level::Stop, &Check::level),
                          isShaky && chosen > 0, std::popcount(chosen));
    };
    Attempt best{inputs, checks};
    auto lowest = cost(best, 0);
    for (unsigned chosen = 1; chosen < 1U << edits.size(); ++chosen) {
        if (cost({}, chosen) >= lowest)
            continue;
        Attempt attempt{inputs, {}};
        for (qsizetype index = 0; index < edits.size(); ++index) {
            if ((chosen >> index & 1U) != 0)
                edits[index](attempt.inputs.answers);
        }
        // What the checkout permits holds only for its own version.
        if (attempt.inputs.answers.tensorflow != inputs.answers.tensorflow)
            attempt.inputs = withoutCheckout(attempt.inputs);
        attempt.checks = gpuChecks(attempt.inputs);
        if (cost(attempt, chosen) < lowest) {
            lowest = cost(attempt, chosen);
            best = attempt;
        }
    }
    return best;
}

QString capabilitiesText(const QStringList &typed, const Codes &codes)
{
    if (typed.size() == 1)
        return Tr::tr("compute capability %1").arg(described(codes.value(0).capability));
    return Tr::tr("compute capabilities %1").arg(typed.isEmpty() ? codeList(codes) : typed.join(" + "));
}

// Where the user had typed a value, the right one takes its place.
Cure cureFor(const Inputs &before, Inputs after)
{
    const Toolchain toolchain = resolve(after, goalOf(after));
    Answers &answers = after.answers;
    if (!optionsOf(before.answers).toolkit.isEmpty() && optionsOf(answers).toolkit.isEmpty())
        optionsIn(answers).toolkit = toolchain.toolkit.toString();
    if (!optionsOf(before.answers).cudnn.isEmpty() && optionsOf(answers).cudnn.isEmpty())
        optionsIn(answers).cudnn = toolchain.cudnn.toString();
    QStringList parts;
    const auto note = [&]<typename Value, typename Owner>(Value Owner::*member, const QString &text) {
        const Field<Value> field(member);
        if (field.in(answers) != field.in(before.answers))
            parts.append(text);
    };
    note(&Answers::tensorflow, "TensorFlow " + answers.tensorflow);
    note(&Answers::route, Tr::tr("a build from source"));
    note(&Options::computeCapabilities,
         capabilitiesText(optionsOf(answers).computeCapabilities, toolchain.codes));
    note(&Options::toolkit, "CUDA " + optionsOf(answers).toolkit);
    note(&Options::cudnn, "cuDNN " + optionsOf(answers).cudnn);
    if (optionsOf(answers).compiler != optionsOf(before.answers).compiler
        || optionsOf(answers).clangVersion != optionsOf(before.answers).clangVersion)
        parts.append("nvcc");
    note(&Options::hostCompiler, toolchain.compiler.name());
    return {Tr::tr("Use %1.").arg(parts.join(", ")), changesBetween(before.answers, answers)};
}

Check withoutTheCard(const HostFacts &host)
{
    Check check{"alternatives", Level::Warn, Tr::tr("Alternatives"),
                Tr::tr("No current version of TensorFlow, PyTorch or JAX supports this card.")};
    if (!lacksAvx(host)) {
        check.advice = Tr::tr("You can still run TensorFlow on the processor, which needs no build.");
        check.command = host.arch == "aarch64" ? "pip install tensorflow" : "pip install tensorflow-cpu";
    }
    return check;
}

Check alternatives(const HostFacts &host, const Goal &goal)
{
    if (std::ranges::all_of(goal.targets, [](const Target &target) { return target.capability < 50; }))
        return withoutTheCard(host);
    const QString container = "docker run --gpus all -it --rm " + tables().container;
    const QString torch = "pip install keras 'torch>=2.8' && export KERAS_BACKEND=torch";
    const QString jax = "pip install keras 'jax[cuda12]>=0.6.2' && export KERAS_BACKEND=jax";
    return {"alternatives", Level::Warn, Tr::tr("Alternatives"),
            Tr::tr("No supported combination works on this machine. The alternatives below need no build, "
                   "but they do need a driver that supports the card."),
            Tr::tr("NVIDIA's container stays at TensorFlow 2.17 and is no longer updated. Keras 3 also runs "
                   "on PyTorch or JAX, but you would have to rewrite any code that calls tf.* functions."),
            // The other two are compiled for AVX.
            lacksAvx(host) ? torch : QStringList{container, torch, jax}.join('\n')};
}

// A toolkit from a forum post may pass every check, and still be the worse bet for hours of compiling.
void warnOfSecondBestToolkit(Checks &checks, const Inputs &inputs)
{
    const auto check = std::ranges::find(checks, "cuda-toolkit", &Check::id);
    if (optionsOf(inputs).toolkit.isEmpty() || check == checks.end() || check->level != Level::Ok)
        return;
    Inputs automatic = inputs;
    optionsIn(automatic.answers).toolkit.clear();
    const Goal goal = goalOf(inputs);
    const Version chosen = resolve(inputs, goal).toolkit;
    const Version best = resolve(automatic, goal).toolkit;
    if (chosen == best || toolkitVerdict(goal, chosen).standing != Standing::Reported
        || firstStop(gpuChecks(automatic)) != nullptr)
        return;
    check->level = Level::Warn;
    check->advice = Tr::tr("For this card and driver, the app would choose CUDA %1.").arg(best.toString());
    check->cure =
        Cure{Tr::tr("Use CUDA %1.").arg(best.toString()), changesBetween(inputs.answers, automatic.answers)};
}

} // namespace

Checks curedGpuChecks(const Inputs &inputs)
{
    Checks checks = gpuChecks(inputs);
    if (firstStop(checks) == nullptr) {
        warnOfSecondBestToolkit(checks, inputs);
        return checks;
    }
    const Attempt best = bestAttempt(inputs, checks);
    const Cure cure = cureFor(inputs, best.inputs);
    for (Check &check : checks) {
        const auto after = std::ranges::find(best.checks, check.id, &Check::id);
        if (check.level == Level::Stop && (after == best.checks.end() || after->level != Level::Stop)) {
            check.cure = cure;
            check.advice = QString(cure.summary + ' ' + check.advice).trimmed();
        }
    }
    if (firstStop(best.checks) != nullptr && !goalOf(inputs).targets.isEmpty())
        checks.append(alternatives(inputs.host, goalOf(inputs)));
    return checks;
}

} // namespace tfb::cuda
