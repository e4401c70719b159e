#include "core/recipes/choices.h"

#include "core/model/text.h"
#include "core/recipes/tables.h"

namespace tfb {
namespace {

QString chooseConda(const Inputs &inputs)
{
    if (inputs.answers.environment == "venv")
        return {};
    // With wheels at hand but no conda channel, only a venv can be made without the network.
    if (inputs.answers.environment == "auto" && inputs.offline.folders.contains("wheels")
        && !inputs.offline.folders.contains("conda")) {
        return {};
    }
    for (const Tool::State state : {Tool::State::Present, Tool::State::Unknown}) {
        for (const char *name : {"micromamba", "mamba", "conda"}) {
            if (inputs.host.tool(name).state == state)
                return name;
        }
    }
    return {};
}

void choosePython(const Inputs &inputs, Choices &choices)
{
    const Version asked = findVersion(inputs.answers.python);
    choices.python = asked.isNull() ? zentfTables().defaultPython : series(asked);
    if (!choices.conda.isEmpty())
        return;

    QList<Version> candidates{choices.python};
    if (asked.isNull()) {
        QList<Version> others = supportedPythons(choices.tensorflow);
        // Older ones first, as they have a wheel of the NumPy that zentf pins.
        std::ranges::reverse(others);
        std::stable_partition(others.begin(), others.end(),
                              [&](const Version &v) { return v < choices.python; });
        candidates += others;
    }
    for (const Version &version : candidates) {
        for (const QString &name : QStringList{"python" + version.toString(), "python3", "python"}) {
            if (series(inputs.host.tool(name).version) == version
                && !inputs.host.pythonsWithoutVenv.contains(name)) {
                choices.python = version;
                choices.basePython = name;
                return;
            }
        }
    }
    if (inputs.host.tool("python3").state == Tool::State::Unknown)
        choices.basePython = "python" + choices.python.toString();
}

Version wantedBazel(const Inputs &inputs, const Version &tensorflow)
{
    const auto &releases = zentfTables().releases;
    for (const Version &version : {findVersion(inputs.stepFacts["bazel_pin"]),
                                   inputs.source.bazelFor(tensorflow), releases[series(tensorflow)].bazel}) {
        if (!version.isNull())
            return padded(version);
    }
    return releases.last().bazel;
}

Version nearestCondaBazel(const Version &wanted)
{
    Version nearest = series(wanted);
    for (const Version &version : zentfTables().condaBazels) {
        if (series(version) == series(wanted) && nearest != wanted)
            nearest = version;
    }
    return nearest;
}

BazelChoice chooseBazel(const Inputs &inputs, const Choices &choices)
{
    using From = BazelChoice::From;
    const QString from = inputs.answers.bazelFrom;
    const Version wanted = wantedBazel(inputs, choices.tensorflow);
    const Tool onPath = inputs.host.tool("bazel");
    if (from == "path" || (from == "auto" && onPath.version.majorVersion() == wanted.majorVersion()))
        return {From::Path, wanted, onPath.version, onPath.path.isEmpty() ? "bazel" : onPath.path, {}};

    const QString file = QString("bazel-%1-linux-%2")
                             .arg(wanted.toString(), inputs.host.arch == "aarch64" ? "arm64" : "x86_64");
    const QString official = choices.inWorkspace("tools/bazel-" + wanted.toString() + "/bin/bazel");
    if (from != "conda" && inputs.offline.files.contains(file))
        return {From::OfflineFile, wanted, wanted, official, inputs.offline.pathOf(file)};

    if (from == "conda" || (from == "auto" && !choices.conda.isEmpty())) {
        // The package's "bazel" is a wrapper that splits arguments and forwards no signals.
        const Version version = nearestCondaBazel(wanted);
        return {From::Conda,
                wanted,
                version,
                choices.inWorkspace("tools/conda-bazel-" + version.toString() + "/bin/bazel-real"),
                {}};
    }
    QString base =
        inputs.answers.bazelMirror.isEmpty() ? zentfTables().bazelReleases : inputs.answers.bazelMirror;
    if (!base.endsWith('/'))
        base += '/';
    return {From::Release, wanted, wanted, official, base + wanted.toString() + '/' + file};
}

QString workspaceName(const Inputs &inputs, const Plugin &plugin)
{
    if (inputs.onlyVerifies())
        return "verify-" + shortHash(inputs.existingPython + inputs.existingPackage);
    if (!inputs.answers.fromSource())
        return plugin.id + "-published";
    const QString location = sourceLocation(inputs.answers);
    return location.isEmpty() ? plugin.id : plugin.id + '-' + shortHash(location);
}

// Named as in zentf's own guide.
QString packageFolder(const Inputs &inputs, const Choices &choices, const QString &interface)
{
    if (!inputs.existingPackage.isEmpty())
        return inputs.existingPackage;
    return choices.inWorkspace(QString("packages/%1_v%2_%3_%4")
                                   .arg(choices.plugin.id.toUpper(), choices.tensorflow.toString(),
                                        interfaceName(interface).toUpper(),
                                        inputs.answers.fromSource() ? "SOURCE_BUILD" : "PUBLISHED"));
}

} // namespace

Choices choose(const Inputs &inputs)
{
    const Answers &answers = inputs.answers;
    Choices choices;
    choices.plugin = pluginFor(answers.practice);
    choices.tensorflow = tensorFlowVersion(answers.tensorflow);
    const VersionSupport &support = inputs.source.isRead() ? inputs.source.support : zentfTables().support;
    const Version fallback =
        answers.allowConfigFallback ? support.fallbackFor(choices.tensorflow) : Version();
    choices.config = fallback.isNull() ? series(choices.tensorflow) : fallback;
    choices.osFamily = answers.osFamily.isEmpty() ? inputs.host.osFamily : answers.osFamily;
    choices.jobs = answers.jobs > 0 ? answers.jobs : defaultJobs(inputs.host);
    choices.workspace = inputs.workspaceRoot + '/' + workspaceName(inputs, choices.plugin);

    choices.conda = chooseConda(inputs);
    choosePython(inputs, choices);
    choices.condaGcc = answers.fromSource() && !choices.conda.isEmpty()
                       && (answers.compilerFrom == "conda" || isGccTooOld(inputs.host.tool("gcc"))
                           || isGccTooOld(inputs.host.tool("g++")));
    choices.bazel = chooseBazel(inputs, choices);
    choices.environment = choices.inWorkspace(
        QString("envs/tf%1-py%2").arg(choices.tensorflow.toString(), choices.python.toString()));
    choices.java = chooseJava(inputs, choices.tensorflow);
    choices.threads =
        answers.benchmarkThreads > 0 ? answers.benchmarkThreads : usableCores(inputs.host).value_or(1);
    for (const QString &interface : packagedInterfaces(answers))
        choices.packages[interface] = packageFolder(inputs, choices, interface);
    return choices;
}

Version tensorFlowVersion(const QString &typed)
{
    Version version = parseTensorFlowVersion(typed);
    if (version.segmentCount() != 2)
        return version;
    const Version first = zentfTables().releases[version].first;
    return first.isNull() ? padded(version) : first;
}

QList<Version> supportedPythons(const Version &tensorflow)
{
    const Version last = zentfTables().releases[series(tensorflow)].lastPython;
    QList<Version> pythons = zentfTables().pythons;
    pythons.removeIf([&](const Version &python) { return !last.isNull() && python > last; });
    return pythons;
}

bool isGccTooOld(const Tool &gcc)
{
    return gcc.absent() || (!gcc.version.isNull() && padded(gcc.version) < zentfTables().minimumGcc);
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

std::optional<int> jobsForMemory(const HostFacts &host)
{
    constexpr double reservedGib = 4; // Bazel's server and the system
    constexpr double gibPerCompiler = 2;
    if (!host.memoryGib)
        return std::nullopt;
    return std::max(1, static_cast<int>((*host.memoryGib - reservedGib) / gibPerCompiler));
}

int defaultJobs(const HostFacts &host)
{
    constexpr int cautious = 4;
    const std::optional<int> cpus = host.usableCpus ? host.usableCpus : host.cores;
    return std::max(1, std::min(cpus.value_or(cautious), jobsForMemory(host).value_or(cautious)));
}

} // namespace tfb
