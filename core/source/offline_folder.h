#pragma once

#include <QStringList>

namespace tfb {

// The names at the top of the user's offline_sources folder.
struct OfflineFolder
{
    QString path;
    bool exists = false;
    QStringList files = {};
    QStringList folders = {};           // every folder, git clones included
    QStringList gitMirrors = {};        // bare or not
    QStringList bazelRepositories = {}; // folders that Bazel can use as they are

    bool isUsed() const { return !path.isEmpty(); }
    QString pathOf(const QString &name) const { return path + '/' + name; }
    // The name of the mirror of a repository URL, or empty.
    QString mirrorOf(const QString &url) const;
    // The path of that mirror, or else the location itself.
    QString nearestCopyOf(const QString &location) const;
};

OfflineFolder readOfflineFolder(const QString &path);

} // namespace tfb
