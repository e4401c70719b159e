#include "core/recipes/zentf/choices.h"

#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/releases.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

Version bazelOfPlugin(const Inputs &inputs)
{
    const Version tensorflow = tensorFlowVersion(inputs.answers.tensorflow);
    const QMap<Version, Version> &known = tables().bazels;
    const Version pin = factsOf(inputs).source.bazelFor(tensorflow);
    return !pin.isNull() ? pin : *std::prev(known.upperBound(std::max(tensorflow, known.firstKey())));
}

QStringList toolsInUse(const Inputs &inputs, const Choices &choices)
{
    if (!inputs.answers.fromSource())
        return optionsOf(inputs).wantsSharedLibrary() ? QStringList{"g++", "as", "git"} : QStringList();
    QStringList tools{"git", "patch", "perl"};
    if (!choices.condaGcc)
        tools = QStringList{"gcc", "g++", "as"} + tools;
    if (inputs.offline.isUsed() && choices.conda.isEmpty())
        tools += {"cmake", "ninja", "make", "pkg-config"};
    return tools;
}

// Named as in zentf's own guide.
QString packageFolder(const Inputs &inputs, const Choices &choices, const QString &interface)
{
    if (!inputs.existingPackage.isEmpty())
        return inputs.existingPackage;
    return choices.result
           + QString("/%1_v%2_%3_%4")
                 .arg(choices.plugin.id.toUpper(), choices.tensorflow.toString(),
                      interfaceName(interface).toUpper(),
                      inputs.answers.fromSource() ? "SOURCE_BUILD" : "PUBLISHED");
}

} // namespace

Choices choose(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    Choices choices;
    choices.plugin = pluginFor(answers.practice);
    static_cast<Setup &>(choices) =
        chooseSetup(inputs, {.bazel = {.pin = bazelOfPlugin(inputs)}, .practiceName = "practice"});
    // The first release handed the environment of the plain name over as a result, so that one is left alone.
    if (!inputs.onlyVerifies())
        choices.environment += "-build";
    const VersionSupport &support =
        inputs.checkout.isRead() ? factsOf(inputs).source.support : tables().support;
    const Version fallback =
        optionsOf(answers).allowConfigFallback ? support.fallbackFor(choices.tensorflow) : Version();
    choices.config = fallback.isNull() ? series(choices.tensorflow) : fallback;
    // A compiler inside the workspace would keep other workspaces from using what it compiles.
    const bool practisesSharing =
        answers.practice && !answers.remoteCache.isEmpty() && inputs.host.tool("g++").present();
    const bool needsNewerGcc = isGccTooOld(inputs.host.tool("gcc")) || isGccTooOld(inputs.host.tool("g++"));
    choices.condaGcc = answers.fromSource() && !choices.conda.isEmpty()
                       && (answers.compilerFrom == "conda" || (needsNewerGcc && !practisesSharing));
    choices.actionsUseEnvironment = !answers.practice || choices.condaGcc;
    choices.tools = toolsInUse(inputs, choices);
    choices.java = chooseJava(inputs, choices.tensorflow);
    choices.threads = optionsOf(answers).benchmarkThreads > 0 ? optionsOf(answers).benchmarkThreads
                                                              : usableCores(inputs.host).value_or(1);
    for (const QString &interface : packagedInterfaces(answers))
        choices.packages[interface] = packageFolder(inputs, choices, interface);
    return choices;
}

QStringList chosenInterfaces(const Answers &answers)
{
    QStringList interfaces{"python", "cpp", "java"};
    interfaces.removeIf([&](const QString &interface) { return !optionsOf(answers).wants(interface); });
    return interfaces;
}

QStringList packagedInterfaces(const Answers &answers)
{
    QStringList interfaces = chosenInterfaces(answers);
    interfaces.removeAll("python");
    return interfaces;
}

QString interfaceName(const QString &interface)
{
    return StringMap{{"python", "Python"}, {"cpp", "C++"}, {"java", "Java"}}[interface];
}

bool isGccTooOld(const Tool &gcc)
{
    return gcc.absent() || (!gcc.version.isNull() && padded(gcc.version) < tables().minimumGcc);
}

std::optional<int> usableCores(const HostFacts &host)
{
    if (!host.cores && !host.usableCpus)
        return std::nullopt;
    return std::max(1, std::min(host.cores.value_or(INT_MAX), host.usableCpus.value_or(INT_MAX)));
}

std::optional<bool> hasBf16(const HostFacts &host)
{
    return host.cpuFeatures ? std::optional(host.cpuFeatures->contains("avx512_bf16")) : std::nullopt;
}

} // namespace tfb::zentf
