#pragma once

#include "core/model/plan.h"
#include "core/model/version.h"

#include <optional>

namespace tfb {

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

struct SourceFacts
{
    enum class Kind { NotDownloaded, Unreadable, Git, Folder, Embedded };

    Kind kind = Kind::NotDownloaded;
    QString problem;  // why it is unreadable
    QString location; // the folder or repository to copy from
    QString ref;
    QString commit;
    bool hasUncommittedChanges = false;
    bool hasConfigure = false;

    VersionSupport support;
    QMap<QString, VersionSupport> refs;            // every branch and tag
    QMap<Version, QList<Dependency>> dependencies; // by config
    QString configureScript;                       // configure.py, which holds the Bazel pins
    Version bazelVersionFile;
    QList<PlanFile> embeddedFiles;

    bool isRead() const { return kind != Kind::NotDownloaded && kind != Kind::Unreadable; }
    // Null if the source does not say.
    Version bazelFor(const Version &tensorflow) const;
};

} // namespace tfb
