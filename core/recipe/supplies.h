#pragma once

#include "core/model/plan.h"
#include "core/recipe/inputs.h"

namespace tfb {

// What a bundle must hold for a build.

struct RepositorySupply
{
    QString location;
    QString ref = {};    // the only one that is needed, or empty for every branch and tag
    QString commit = {}; // that it stands for, if that is known
};

struct CondaSupply
{
    QString prefix; // of the environment on the build machine
    QStringList channels;
    QStringList packages;
};

struct WheelSupply
{
    QString prefix;           // of the environment on the build machine, or empty
    QStringList requirements; // as pip takes them
};

struct Supplies
{
    QList<RepositorySupply> repositories = {};
    QList<CondaSupply> conda = {};
    QList<WheelSupply> wheels = {};

    // For what only a tool of the build can collect. They run on the bundling machine, after Bazel.
    QList<Step> steps = {};
    StringMap keptFolders = {}; // that those leave: the name in the bundle, to the path

    QStringList gaps = {}; // sentences on what the bundle cannot hold
};

// One build, as each of the two machines would do it.
struct Bundling
{
    Inputs target; // its offline folder is the bundle
    Inputs here;   // with internet, and with the target's choices
    // The plan of `here` runs up to its compile, so that Bazel downloads all that it needs.
    bool asksBazel = false;
};

} // namespace tfb
