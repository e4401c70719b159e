#pragma once

#include "core/base/json.h"

namespace tfb {

// The two files that make a folder a bundle. resources/helpers/bundle_folder.py writes them.

inline constexpr int bundleFormat = 1;
inline constexpr const char *bundleManifestName = "tfbuild-bundle.json";
inline constexpr const char *bundleChecksumsName = "tfbuild-bundle.sha256";
// Holds what is being downloaded.
inline constexpr const char *bundlePartialName = "tfbuild-bundle.partial";
// A repository cache of Bazel's.
inline constexpr const char *bazelDownloadsName = "bazel-downloads";

struct BundleManifest
{
    bool isFinished = false;
    QStringList entries = {}; // the names at the top of the folder that the app has made

    // These are set once it is finished.
    QString run = {};
    StringMap madeFor = {};
    QStringList gaps = {}; // sentences on what it could not hold
    QString checksumsSha256 = {};
};

// Both throw Error, whose message says what is wrong with the file.
BundleManifest parseBundleManifest(const QByteArray &json);
// Each path in the bundle, with its SHA-256. The text is as sha256sum prints it.
StringMap parseBundleChecksums(const QByteArray &text);

} // namespace tfb
