#include "core/source/offline_folder.h"

#include "core/base/parts.h"
#include "core/base/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace tfb {

static QString repositoryName(QString location)
{
    static const QRegularExpression ending(R"((\.git)?/*$)");
    return lastPartOf(location.remove(ending)).toLower();
}

QString OfflineFolder::mirrorOf(const QString &url) const
{
    const auto found = std::ranges::find(gitMirrors, repositoryName(url), repositoryName);
    return found == gitMirrors.end() ? QString() : *found;
}

QString mirrorNameOf(const QString &location)
{
    return repositoryName(location) + ".git";
}

OfflineFolder listOfflineFolder(const QString &path)
{
    const QDir folder(path);
    OfflineFolder offline{path, !path.isEmpty() && folder.exists() && folder.isReadable()};
    if (!offline.exists)
        return offline;
    offline.files = folder.entryList(QDir::Files);
    offline.folders = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QString &name : offline.folders) {
        const auto has = [&](const char *entry) { return folder.exists(name + '/' + entry); };
        if (has(".git") || (has("HEAD") && has("objects")))
            offline.gitMirrors.append(name);
        if (has("WORKSPACE") || has("WORKSPACE.bazel") || has("MODULE.bazel") || has("REPO.bazel"))
            offline.bazelRepositories.append(name);
    }
    offline.bundle = readBundle(path);
    return offline;
}

OfflineFolder readOfflineFolder(const QString &path)
{
    OfflineFolder offline = listOfflineFolder(path);
    if (offline.bundle)
        findDamage(path, *offline.bundle);
    return offline;
}

QString OfflineFolder::nearestCopyOf(const QString &location) const
{
    const bool isElsewhere =
        isGitUrl(location) || (bundle && !location.isEmpty() && !QFile::exists(location));
    const QString mirror = isElsewhere ? mirrorOf(location) : QString();
    return mirror.isEmpty() ? location : pathOf(mirror);
}

} // namespace tfb
