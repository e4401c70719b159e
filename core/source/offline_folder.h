#pragma once

#include "core/source/bundle.h"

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
    std::optional<Bundle> bundle = {};  // unless the folder was made by hand

    bool isUsed() const { return !path.isEmpty(); }
    // Bazel itself has said what it needs, and the folder has that.
    bool hasBazelDownloads() const { return bundle && bundle->manifest.entries.contains(bazelDownloadsName); }
    QString pathOf(const QString &name) const { return path + '/' + name; }
    // The name of the mirror of a repository URL, or empty.
    QString mirrorOf(const QString &url) const;
    // The path of that mirror, or else the location itself. A bundle also stands in for a clone that only
    // the machine that made it has.
    QString nearestCopyOf(const QString &location) const;
};

// It checks each file of a bundle too, which takes a while the first time.
OfflineFolder readOfflineFolder(const QString &path);
// Without that.
OfflineFolder listOfflineFolder(const QString &path);

// What a bundle calls its mirror of a repository.
QString mirrorNameOf(const QString &location);

} // namespace tfb
