#include "core/runner/artifacts.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/journal/journal.h"
#include "core/runner/build_machine.h"

#include <QDir>
#include <QJsonDocument>

namespace tfb {

static Artifact copyArtifact(Host &host, const QString &kind, const QString &path, const RunFolder &folder)
{
    const QString copy = folder.artifacts() + '/' + QFileInfo(path).fileName();
    const QString sha256 = fetchFile(host, path, copy);
    return {.kind = kind, .path = copy, .sha256 = sha256, .size = QFileInfo(copy).size()};
}

// A folder stays with the result, and has no checksum.
static Artifact folderArtifact(Host &host, const QString &kind, const QString &path)
{
    const QString sizeAndPath = host.run(R"(du -sb -- "$1/")", {path}, std::chrono::seconds(60)).text;
    return {.kind = kind, .path = path, .sha256 = {}, .size = sizeAndPath.split('\t').first().toLongLong()};
}

// Only the last part of the pattern may hold wildcards.
static QStringList filesMatching(Host &host, const QFileInfo &pattern)
{
    const Host::Output matches =
        host.run(R"(printf '%s\n' "$1"/$2)", {pattern.path(), pattern.fileName()}, std::chrono::seconds(30));
    return matches.text.split('\n', Qt::SkipEmptyParts);
}

QString fetchArtifact(const RunFolder &folder, const Artifact &artifact, const QString &target)
{
    const QString path = target + '/' + QFileInfo(artifact.path).fileName();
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
            artifacts.append(folderArtifact(host, entry.key(), entry->chopped(1)));
            continue;
        }
        for (const QString &path : filesMatching(host, QFileInfo(*entry)))
            artifacts.append(copyArtifact(host, entry.key(), path, folder));
    }
    return artifacts;
}

StringMap readPackageList(Host &host, const Plan &plan)
{
    StringMap versions;
    for (const QString &line : host.readText(plan.packageList).split('\n', Qt::SkipEmptyParts)) {
        QStringList parts = line.split("==");
        const QString name = parts.takeFirst();
        versions[name] = parts.join("==");
    }
    return versions;
}

QJsonValue benchmarkAmong(const QList<Artifact> &artifacts)
{
    const auto found = std::ranges::find(artifacts, "benchmark", &Artifact::kind);
    return found == artifacts.end() ? QJsonValue()
                                    : QJsonDocument::fromJson(readUserText(found->path).toUtf8()).object();
}

} // namespace tfb
