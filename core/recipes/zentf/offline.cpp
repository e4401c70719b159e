#include "core/recipes/zentf/offline.h"

#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/stages.h"
#include "core/recipes/zentf/tables.h"

#include <QRegularExpression>

namespace tfb::zentf {
namespace {

Step offlineHelperStep(const Inputs &inputs, const Choices &choices, const QStringList &arguments)
{
    Step step = helperStep(inputs, choices, {"offline_sources.py"}, arguments);
    step.alarms = {{"offline-sources", "^STOP: (.*)"}};
    return step;
}

// Where one dependency is in the user's folder.
struct Supply
{
    enum class Kind { Missing, Archive, Folder, Mirror };

    Dependency dependency;
    Kind kind = Kind::Missing;
    QString name = {};
    QString ref = {};
};

QString archiveName(const Dependency &dependency)
{
    return lastPartOf(dependency.url);
}

Supply findSupply(const Dependency &dependency, const OfflineFolder &offline)
{
    static const QRegularExpression extension(R"(\.(tar\.\w+|tgz|zip)$)");
    static const QRegularExpression hosted(
        R"(^(.+?)/(?:-/archive/([^/]+)/|releases/download/([^/]+)/|archive/(?:refs/tags/)?(.+)\.(?:tar\.gz|zip)$))");
    const QString archive = archiveName(dependency);
    const QString ending = extension.match(archive).captured();
    // A browser saves GitHub's archives under their top folder's name, not the URL's.
    for (const QString &name :
         QStringList{archive, dependency.stripPrefix + ending, dependency.name + ending}) {
        if (offline.files.contains(name))
            return {dependency, Supply::Kind::Archive, name};
    }
    for (const QString &name : {dependency.name, dependency.stripPrefix, archive.chopped(ending.size())}) {
        if (offline.folders.contains(name) && !offline.gitMirrors.contains(name))
            return {dependency, Supply::Kind::Folder, name};
    }
    const QRegularExpressionMatch url = hosted.match(dependency.url);
    if (const QString mirror = offline.mirrorOf(url.captured(1)); !mirror.isEmpty())
        return {dependency, Supply::Kind::Mirror, mirror, url.captured(url.lastCapturedIndex())};
    // A clone under Bazel's name for it is taken as it is checked out.
    if (offline.folders.contains(dependency.name))
        return {dependency, Supply::Kind::Folder, dependency.name};
    return {dependency};
}

QList<Supply> findSupplies(const Inputs &inputs, const Choices &choices)
{
    static const QRegularExpression repositoryName(R"(^[A-Za-z]\w*$)");
    QList<Dependency> wanted = factsOf(inputs).source.dependencies[choices.config];
    const auto isWanted = [&](const QString &name) {
        return std::ranges::find(wanted, name, &Dependency::name) != wanted.end();
    };
    if (isWanted(tables().backend)) {
        const StringMap indirect = tables().indirect[choices.config];
        for (auto entry = indirect.begin(); entry != indirect.end(); ++entry) {
            if (!isWanted(entry.key()))
                wanted.append({entry.key(), entry.value()});
        }
    }
    QList<Supply> supplies;
    for (const Dependency &dependency : wanted)
        supplies.append(findSupply(dependency, inputs.offline));

    // Any other Bazel repository stands for a dependency's dependency of that name.
    for (const QString &name : inputs.offline.bazelRepositories.filter(repositoryName)) {
        if (!isWanted(name) && !inputs.offline.gitMirrors.contains(name)
            && std::ranges::find(supplies, name, &Supply::name) == supplies.end()) {
            supplies.append({{name}, Supply::Kind::Folder, name});
        }
    }
    return supplies;
}

Step supplyStep(const Inputs &inputs, const Choices &choices, const Supply &supply)
{
    const Dependency &dependency = supply.dependency;
    const QString origin = inputs.offline.pathOf(supply.name);
    QStringList arguments;
    if (supply.kind == Supply::Kind::Archive) {
        arguments = {"archive", origin, "--sha256=" + dependency.sha256, "--to",
                     choices.inWorkspace("offline/archives/" + archiveName(dependency))};
    } else {
        arguments = {"folder", origin, "--to", choices.inWorkspace("offline/folders/" + dependency.name)};
        if (supply.kind == Supply::Kind::Mirror)
            arguments << "--ref=" + supply.ref;
        for (const QString &patch : dependency.patches)
            arguments << "--patch" << choices.sourceCopy() + '/' + patch;
        for (auto file = dependency.addedFiles.begin(); file != dependency.addedFiles.end(); ++file)
            arguments << "--add" << file.key() << file.value();
    }
    Step step = offlineHelperStep(inputs, choices, arguments << "--url=" + dependency.url);
    step.id = "offline-" + dependency.name;
    step.title = Tr::tr("Take %1 from the offline sources").arg(dependency.name);
    step.command.cwd = choices.sourceCopy();
    return step;
}

QString cloneConfigFolder(const Choices &choices)
{
    return choices.inWorkspace("offline/config");
}

void addBackend(const Inputs &inputs, const Choices &choices, OfflineBuild &build)
{
    build.afterFetch.append(redirectClonesStep(inputs, choices));

    // git reads the redirections from that folder, and refuses any clone that they do not cover.
    build.bazelFlags << "--action_env=XDG_CONFIG_HOME=" + cloneConfigFolder(choices)
                     << "--action_env=GIT_ALLOW_PROTOCOL=file";
    for (const char *tool : {"cmake", "ninja", "make", "pkgconfig"})
        build.bazelFlags << QString(
                                "--extra_toolchains=@rules_foreign_cc//toolchains:preinstalled_%1_toolchain")
                                .arg(tool);
}

Checks dependencyChecks(const Inputs &inputs, const Choices &choices)
{
    QStringList missing;
    QStringList sources;
    QStringList unchecked;
    Level missingLevel = Level::Warn;
    for (const Supply &supply : findSupplies(inputs, choices)) {
        if (supply.kind == Supply::Kind::Missing) {
            if (inputs.offline.hasBazelDownloads())
                continue;
            missing.append(supply.dependency.name);
            sources.append("curl -LO " + shellQuote(supply.dependency.url));
            if (!tables().rarelyNeeded.contains(supply.dependency.name))
                missingLevel = Level::Stop;
        } else if (supply.kind != Supply::Kind::Archive) {
            unchecked.append(supply.dependency.name);
        }
    }
    if (buildsBackendOffline(inputs, choices)) {
        for (const QString &url : tables().clones.values() + tables().submodules.values()) {
            if (inputs.offline.mirrorOf(url).isEmpty()) {
                missing.append(lastPartOf(url));
                sources.append("git clone --mirror " + shellQuote(url));
                missingLevel = Level::Stop;
            }
        }
    }

    const QString title = Tr::tr("Offline sources");
    Checks checks;
    if (missing.isEmpty()) {
        checks.append(
            {"offline-sources", Level::Ok, title,
             Tr::tr("%1 has every dependency that the source is known to need.").arg(inputs.offline.path)});
    } else {
        checks.append({"offline-sources", missingLevel, title,
                       Tr::tr("These dependencies are missing from %1: %2.")
                           .arg(inputs.offline.path, missing.join(", ")),
                       Tr::tr("On a machine with internet access, run \"tfbuild bundle\" to fill a folder "
                              "with every dependency. Or run the commands below on that machine, and copy "
                              "what they download into the offline sources folder."),
                       sources.join('\n')});
    }
    if (!unchecked.isEmpty()) {
        checks.append({"offline-overrides", Level::Warn, Tr::tr("Unchecked sources"),
                       Tr::tr("These dependencies come from folders or git mirrors, so they cannot be "
                              "checked against their expected SHA-256 checksums: %1.")
                           .arg(unchecked.join(", ")),
                       Tr::tr("To have them checked, put their original archives in the offline sources.")});
    }
    return checks;
}

} // namespace

Step redirectClonesStep(const Inputs &inputs, const Choices &choices)
{
    const Tables &tables = zentf::tables();
    QStringList arguments{"clones",
                          choices.outputBase() + "/external/" + tables.backend + '/' + tables.backendPins,
                          "--to", cloneConfigFolder(choices) + "/git/config"};
    for (const QString &name : tables.clones.keys())
        arguments << "--clone=" + name;
    for (const QString &name : tables.submodules.keys())
        arguments << "--submodule=" + name;
    for (const QString &name : inputs.offline.gitMirrors)
        arguments << "--mirror=" + inputs.offline.pathOf(name);
    Step step = offlineHelperStep(inputs, choices, arguments);
    step.id = "offline-clones";
    step.title = Tr::tr("Make ZenDNN's build clone from the offline mirrors");
    return step;
}

bool buildsBackendOffline(const Inputs &inputs, const Choices &choices)
{
    const QList<Dependency> declared = factsOf(inputs).source.dependencies[choices.config];
    return inputs.offline.isUsed()
           && std::ranges::find(declared, tables().backend, &Dependency::name) != declared.end();
}

OfflineBuild planOffline(const Inputs &inputs, const Choices &choices)
{
    OfflineBuild build;
    if (!inputs.offline.isUsed())
        return build;
    build.bazelFlags = {"--repository_disable_download",
                        "--distdir=" + choices.inWorkspace("offline/archives"),
                        "--distdir=" + inputs.offline.path};
    for (const Supply &supply : findSupplies(inputs, choices)) {
        if (supply.kind == Supply::Kind::Missing)
            continue;
        build.beforeFetch.append(supplyStep(inputs, choices, supply));
        if (supply.kind != Supply::Kind::Archive) {
            build.bazelFlags << QString("--override_repository=%1=%2/%1")
                                    .arg(supply.dependency.name, choices.inWorkspace("offline/folders"));
        }
    }
    build.fetchAlarms = {{"offline-sources", "Failed to download repository @*([^:]+): download is disabled",
                          Tr::tr("A dependency is missing from the offline sources."),
                          Tr::tr("Look in the log for \"instantiated at\": the file named there has the "
                                 "dependency's URL. Put the archive from that URL in the offline sources, or "
                                 "unpack it there into a folder named after the dependency. Then resume.")}};
    if (buildsBackendOffline(inputs, choices))
        addBackend(inputs, choices, build);
    return build;
}

Checks offlineChecks(const Inputs &inputs, const Choices &choices)
{
    const OfflineFolder &offline = inputs.offline;
    if (!offline.isUsed())
        return {};
    if (!offline.exists) {
        return {{"offline-sources", Level::Stop, Tr::tr("Offline sources"),
                 Tr::tr("%1 is not a folder that you can read.").arg(offline.path),
                 Tr::tr("Correct the path, or leave it empty to download the dependencies.")}};
    }
    Checks checks = inputs.checkout.isRead() ? dependencyChecks(inputs, choices) : Checks();
    QStringList online;
    if (!offline.folders.contains("wheels"))
        online.append("pip");
    if (!choices.conda.isEmpty() && !offline.folders.contains("conda"))
        online.append(choices.conda);
    if (!online.isEmpty()) {
        const QStringList packages = tensorFlowRequirements(choices) + QStringList{"setuptools", "wheel"}
                                     + versionLimitsFor(choices.tensorflow);
        checks.append({"offline-packages", Level::Warn, Tr::tr("Offline packages"),
                       Tr::tr("These tools will still download packages from the package index or mirror "
                              "that they are set to use: %1.")
                           .arg(online.join(", ")),
                       Tr::tr("If this machine cannot reach a package index or mirror, add a \"wheels\" "
                              "folder to the offline sources. Create it with the command below, using the "
                              "same Python version. For conda, also add a local channel named \"conda\"."),
                       shellWords(QStringList{"pip", "download", "-d", "wheels"} + packages)});
    }
    return checks;
}

} // namespace tfb::zentf
