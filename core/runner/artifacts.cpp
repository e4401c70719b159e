#include "core/runner/artifacts.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/journal/journal.h"
#include "core/runner/build_machine.h"
#include "core/runner/launcher.h"

#include <QDir>
#include <QJsonDocument>

namespace tfb {

static Artifact copyArtifact(Host &host, const QString &kind, const QString &path, const RunFolder &folder)
{
    const QString copy = folder.artifacts() + '/' + path.section('/', -1);
    const QString sha256 = fetchFile(host, path, copy);
    return {kind, copy, sha256, QFileInfo(copy).size()};
}

QString fetchArtifact(const RunFolder &folder, const Artifact &artifact, const QString &target)
{
    const QString path = target + '/' + artifact.path.section('/', -1);
    if (QFileInfo::exists(path))
        throw Error(Tr::tr("%1 exists already. Choose another folder.").arg(path));
    if (artifact.sha256.isEmpty()) {
        fetchFolder(*openHost(machineOf(folder)), artifact.path, path);
    } else if (fetchFile(*openHost({}), artifact.path, path) != artifact.sha256) {
        throw Error(
            Tr::tr("%1 has changed since the run made it. Start the build again.").arg(artifact.path));
    }
    return path;
}

QList<Artifact> collectArtifacts(Host &host, const Plan &plan, const RunFolder &folder)
{
    QDir().mkpath(folder.artifacts());
    QList<Artifact> artifacts;
    for (auto entry = plan.artifacts.begin(); entry != plan.artifacts.end(); ++entry) {
        if (entry->endsWith('/')) {
            const QString size = host.run(R"(du -sb -- "$1")", {*entry}, std::chrono::seconds(60)).text;
            artifacts.append({entry.key(), entry->chopped(1), {}, size.section('\t', 0, 0).toLongLong()});
            continue;
        }
        const Host::Output matches =
            host.run(R"(printf '%s\n' "$1"/$2)", {entry->section('/', 0, -2), entry->section('/', -1)},
                     std::chrono::seconds(30));
        for (const QString &path : matches.text.split('\n', Qt::SkipEmptyParts))
            artifacts.append(copyArtifact(host, entry.key(), path, folder));
    }
    return artifacts;
}

StringMap readPackageList(Host &host, const Plan &plan)
{
    StringMap versions;
    for (const QString &line : host.readText(plan.packageList).split('\n', Qt::SkipEmptyParts))
        versions[line.section("==", 0, 0)] = line.section("==", 1);
    return versions;
}

QJsonValue benchmarkAmong(const QList<Artifact> &artifacts)
{
    const auto found = std::ranges::find(artifacts, "benchmark", &Artifact::kind);
    return found == artifacts.end() ? QJsonValue()
                                    : QJsonDocument::fromJson(readUserText(found->path).toUtf8()).object();
}

} // namespace tfb
