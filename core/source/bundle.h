#pragma once

#include "core/source/bundle_manifest.h"

#include <optional>

namespace tfb {

// A folder that "tfbuild bundle" has filled, as it is now.
struct Bundle
{
    BundleManifest manifest = {};
    QString problem = {}; // with the manifest or the list of checksums
    StringMap checksums = {};

    // Only findDamage() sets these.
    QStringList missing = {};
    QStringList damaged = {};
};

// None for a folder that somebody made by hand.
std::optional<Bundle> readBundle(const QString &folder);

// It reads each file that has changed since it last looked, which may take minutes.
void findDamage(const QString &folder, Bundle &bundle);

// What the folder holds that is no part of a bundle, by paths from its top.
QStringList filesBesideBundle(const QString &folder);

} // namespace tfb
