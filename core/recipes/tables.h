#pragma once

#include "core/source/java_source.h"
#include "core/source/source_facts.h"

namespace tfb {

// resources/tables/zentf.toml, which says where each value comes from.
struct ZentfTables
{
    struct Release
    {
        Version first;
        Version lastPython;
        Version glibc;
        Version bazel;
    };

    QString upstream;
    VersionSupport support;
    QList<Version> pythons;
    Version defaultPython;
    Version minimumGcc;
    QString condaGcc;
    Version lastPythonWithNumpyWheel;
    QList<Version> publishedFor;
    Version publishedGlibc;
    QMap<Version, Release> releases; // by series

    QString bazelReleases;
    QList<Version> condaBazels;

    QString backend;
    QString backendPins;
    QString backendCloneFolder;
    Version minimumCmake;
    QStringList rarelyNeeded;
    StringMap clones;     // CMake's name to URL
    StringMap submodules; // repository name to URL
    QMap<Version, StringMap> indirect;

    QString javaUpstream;
    Version minimumMaven;
    Version minimumJdk;
    Version javaGlibc;
    QList<JavaRelease> javaReleases;

    QMap<QString, StringMap> tuning; // "always", or a precision
};

const ZentfTables &zentfTables();

} // namespace tfb
