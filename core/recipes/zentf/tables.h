#pragma once

#include "core/recipes/zentf/java_source.h"
#include "core/recipes/zentf/source_facts.h"

namespace tfb::zentf {

// resources/tables/zentf.toml, which says where each value comes from.
struct Tables
{
    QString upstream;
    VersionSupport support;
    Version minimumGcc;
    QList<Version> publishedFor;
    Version publishedGlibc;
    QMap<Version, Version> bazels; // by the first TensorFlow that each is for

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

    StringMap safeSettings;
    StringMap tuning;
    StringMap bf16Settings;
};

const Tables &tables();

} // namespace tfb::zentf
