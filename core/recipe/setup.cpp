#include "core/recipe/setup.h"

#include "core/base/text.h"
#include "core/recipe/kit/tool_tables.h"

namespace tfb {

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

namespace {

void choosePython(const Inputs &inputs, const Needs &needs, Setup &setup)
{
    const Version asked = findVersion(inputs.answers.python);
    setup.python = !asked.isNull()         ? series(asked)
                   : needs.python.isNull() ? toolTables().defaultPython
                                           : needs.python;
    if (!setup.conda.isEmpty())
        return;

    QList<Version> candidates{setup.python};
    if (asked.isNull()) {
        QList<Version> others = supportedPythons(setup.tensorflow);
        // Older ones first, as more packages have wheels for them.
        std::ranges::reverse(others);
        std::stable_partition(others.begin(), others.end(),
                              [&](const Version &v) { return v < setup.python; });
        candidates += others;
    }
    for (const Version &version : candidates) {
        for (const QString &name : QStringList{"python" + version.toString(), "python3", "python"}) {
            if (series(inputs.host.tool(name).version) == version
                && !inputs.host.pythonsWithoutVenv.contains(name)) {
                setup.python = version;
                setup.basePython = name;
                return;
            }
        }
    }
    if (inputs.host.tool("python3").state == Tool::State::Unknown)
        setup.basePython = "python" + setup.python.toString();
}

Version nearestCondaBazel(const Version &wanted)
{
    Version nearest = series(wanted);
    for (const Version &version : toolTables().condaBazels) {
        if (series(version) == series(wanted) && nearest != wanted)
            nearest = version;
    }
    return nearest;
}

// The first that is new enough, or else the first that there is, for a check to name.
QString chooseJdk(const HostFacts &host)
{
    const QStringList names{"jdk", "javac", "jdk21"};
    const auto suits = std::ranges::find(names, toolTables().bootstrapJdk, [&](const QString &name) {
        return host.tool(name).version.majorVersion();
    });
    const auto found =
        std::ranges::find_if(names, [&](const QString &name) { return host.tool(name).present(); });
    return suits != names.end() ? *suits : found != names.end() ? *found : "javac";
}

QString releaseFile(const Answers &answers, const Version &version, const QString &file)
{
    const QString base = answers.bazelMirror.isEmpty() ? toolTables().bazelReleases : answers.bazelMirror;
    return base + (base.endsWith('/') ? "" : "/") + version.toString() + '/' + file;
}

// It takes an hour or two, so it is kept where every workspace finds it.
BazelChoice bazelFromSource(const Inputs &inputs, const Version &wanted)
{
    const QString file = "bazel-" + wanted.toString() + "-dist.zip";
    return {BazelChoice::From::Source,
            wanted,
            wanted,
            inputs.workspaceRoot + "/tools/bazel-" + wanted.toString() + '-' + inputs.host.arch
                + "/bin/bazel",
            inputs.offline.files.contains(file) ? inputs.offline.pathOf(file)
                                                : releaseFile(inputs.answers, wanted, file),
            chooseJdk(inputs.host)};
}

BazelChoice chooseBazel(const Inputs &inputs, const Setup &setup, const Needs &needs)
{
    using From = BazelChoice::From;
    const QString from = inputs.answers.bazelFrom;
    const Version yielded = findVersion(inputs.stepFacts["bazel_pin"]);
    const Version asked = findVersion(inputs.answers.bazelVersion);
    const Version wanted = padded(!asked.isNull() ? asked : yielded.isNull() ? needs.bazel : yielded);
    const Tool onPath = inputs.host.tool("bazel");
    if (from == "path"
        || (from == "auto"
            && (asked.isNull() ? onPath.version.majorVersion() == wanted.majorVersion()
                               : onPath.version == wanted)))
        return {From::Path, wanted, onPath.version, onPath.path.isEmpty() ? "bazel" : onPath.path, {}};

    // With nothing known of the machine, a recipe that has a version to bootstrap is taken to need it.
    const bool hasBinary = inputs.host.arch.isEmpty()
                               ? needs.bootstrapBazel.isNull() || inputs.answers.practice
                               : hasOfficialBazel(inputs.host.arch);
    if (from == "source" || (from == "auto" && !hasBinary))
        return bazelFromSource(inputs, asked.isNull() && inputs.answers.bazelVersion != "pinned"
                                               && !needs.bootstrapBazel.isNull()
                                           ? needs.bootstrapBazel
                                           : wanted);

    const QString file = QString("bazel-%1-linux-%2")
                             .arg(wanted.toString(), inputs.host.arch == "aarch64" ? "arm64" : "x86_64");
    const QString official = setup.inWorkspace("tools/bazel-" + wanted.toString() + "/bin/bazel");
    if (from != "conda" && inputs.offline.files.contains(file))
        return {From::OfflineFile, wanted, wanted, official, inputs.offline.pathOf(file)};

    if (from == "conda" || (from == "auto" && !setup.conda.isEmpty() && !needs.prefersOfficialBazel)) {
        // The package's "bazel" is a wrapper that splits arguments and forwards no signals.
        const Version version = nearestCondaBazel(wanted);
        return {From::Conda,
                wanted,
                version,
                setup.inWorkspace("tools/conda-bazel-" + version.toString() + "/bin/bazel-real"),
                {}};
    }
    return {From::Release, wanted, wanted, official, releaseFile(inputs.answers, wanted, file)};
}

QString workspaceName(const Inputs &inputs, const QString &name)
{
    if (inputs.onlyVerifies())
        return "verify-" + shortHash(inputs.existingPython + inputs.existingPackage + inputs.reuse.run);
    if (!inputs.answers.fromSource())
        return name + "-published";
    const QString location = sourceLocation(inputs.answers);
    return location.isEmpty() ? name : name + '-' + shortHash(location);
}

} // namespace

Setup chooseSetup(const Inputs &inputs, const Needs &needs)
{
    constexpr int cautiousJobs = 4;
    const Answers &answers = inputs.answers;
    const HostFacts &host = inputs.host;
    Setup setup;
    setup.tensorflow = tensorFlowVersion(answers.tensorflow);
    setup.osFamily = answers.osFamily.isEmpty() ? host.osFamily : answers.osFamily;
    setup.jobsThatFit = jobsForMemory(host, needs.gibPerJob);
    setup.automaticJobs = std::max(1, std::min(host.usableCpus.value_or(host.cores.value_or(cautiousJobs)),
                                               setup.jobsThatFit.value_or(cautiousJobs)));
    setup.jobs = answers.jobs > 0 ? answers.jobs : setup.automaticJobs;
    setup.workspace = inputs.workspaceRoot + '/' + workspaceName(inputs, needs.name);

    setup.conda = chooseConda(inputs);
    choosePython(inputs, needs, setup);
    setup.bazel = chooseBazel(inputs, setup, needs);
    setup.environment = setup.inWorkspace(
        QString("envs/tf%1-py%2").arg(setup.tensorflow.toString(), setup.python.toString()));
    const bool hasResult =
        inputs.reuse.action == Reuse::Action::Prove || inputs.reuse.action == Reuse::Action::Unpack;
    setup.result = hasResult ? inputs.reuse.result : resultsFolder(inputs) + '/' + inputs.runId;
    if (inputs.onlyVerifies())
        setup.environment = setup.result + "/env";
    return setup;
}

QString provenPython(const Inputs &inputs, const Setup &setup)
{
    return inputs.existingPython.isEmpty() ? setup.result + "/env/bin/python" : inputs.existingPython;
}

Version tensorFlowVersion(const QString &typed)
{
    Version version = parseTensorFlowVersion(typed);
    if (version.segmentCount() != 2)
        return version;
    const Version first = toolTables().releases[version].first;
    return first.isNull() ? padded(version) : first;
}

QList<Version> supportedPythons(const Version &tensorflow)
{
    const Version last = toolTables().releases[series(tensorflow)].lastPython;
    QList<Version> pythons = toolTables().pythons;
    pythons.removeIf([&](const Version &python) { return !last.isNull() && python > last; });
    return pythons;
}

std::optional<int> jobsForMemory(const HostFacts &host, double gibPerJob)
{
    constexpr double reservedGib = 4; // Bazel's server and the system
    if (!host.memoryGib)
        return std::nullopt;
    return std::max(1, static_cast<int>((*host.memoryGib - reservedGib) / gibPerJob));
}

QString releaseTag(const Answers &answers)
{
    return 'v' + tensorFlowVersion(answers.tensorflow).toString();
}

QString versionText(const Answers &answers)
{
    const Version parsed = tensorFlowVersion(answers.tensorflow);
    return parsed.isNull() ? answers.tensorflow.left(30) : parsed.toString();
}

bool hasOfficialBazel(const QString &arch)
{
    return arch == "x86_64" || arch == "aarch64";
}

} // namespace tfb
