#pragma once

#include "core/base/version.h"
#include "core/source/checkout.h"

#include <optional>

namespace tfb::zentf {

// The TensorFlow versions that one ref of a source can be built for.
struct VersionSupport
{
    QList<Version> configs;                           // ascending, such as 2.19
    std::optional<std::pair<Version, Version>> range; // from the README

    bool inRange(const Version &version) const;
    bool supports(const Version &version) const;
    // The config that upstream's configure uses for a version without one of its own.
    Version fallbackFor(const Version &version) const;
    // The newest version with a config, or null.
    Version suggestion() const;
};

// An archive that the source's workspace.bzl has Bazel download.
struct Dependency
{
    QString name;
    QString url = {};
    QString sha256 = {};
    QString stripPrefix = {};
    QStringList patches = {};  // paths in the source
    StringMap addedFiles = {}; // path in the source to path in the dependency
};

// Files of zentf's that the C++ and Java interfaces use, if the source has them.
inline constexpr const char *cppSetupScript = "scripts/c++/zentf_cc_api_setup.sh";
inline constexpr const char *environmentScript = "scripts/zentf_env_setup.sh";
inline constexpr const char *cppExample = "examples/c++/sample_inference.cpp";
inline constexpr const char *wideDeepExample =
    "examples/java/src/main/java/org/tensorflow/benchmark/RunWideDeeplarge.java";

// What one ref of zentf's source says.
struct SourceContents
{
    bool hasConfigure = false;

    VersionSupport support;
    QMap<QString, VersionSupport> refs;            // every branch and tag
    QMap<Version, QList<Dependency>> dependencies; // by config
    QString configureScript;                       // configure.py, which holds the Bazel pins
    Version bazelVersionFile;
    QStringList lacking; // of the files named above

    // Null if the source does not say.
    Version bazelFor(const Version &tensorflow) const;
};

struct SourceFacts : Checkout, SourceContents
{
};

} // namespace tfb::zentf
