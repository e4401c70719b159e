#pragma once

#include "core/base/version.h"

#include <QStringList>

#include <optional>

namespace tfb {

struct BazelChoice
{
    enum class From { Path, Conda, Release, OfflineFile, Source };

    From from = From::Release;
    Version wanted;
    Version version; // has two parts when conda is left to pick the third
    QString program;
    QString location = {}; // of the file to fetch
    QString jdk = {};      // the tool that builds and runs one from source
};

// Where a build happens, and with which tools. Each recipe adds its own choices to these, so that every
// default is settled and every path named.
struct Setup
{
    Version tensorflow;
    QString osFamily;
    QString optimisationFlags;
    int jobs = 1;
    int automaticJobs = 1;
    std::optional<int> jobsThatFit; // in the memory

    QString conda; // the tool's name, or empty for a venv
    QString condaProgram;
    Version python;
    QString basePython; // the tool that makes the venv, or empty if there is none
    bool condaGcc = false;
    BazelChoice bazel; // has no program for a build without Bazel
    QStringList tools; // whose folders steps have on PATH
    QStringList compilers{"gcc", "g++"};

    bool actionsUseEnvironment = true; // what Bazel runs needs programs from the workspace

    QString workspace;
    QString environment; // that the build uses
    QString result;      // the folder that is handed over

    bool usesBazel() const { return !bazel.program.isEmpty(); }
    QString inWorkspace(const QString &name) const { return workspace + '/' + name; }
    QString sourceCopy() const { return inWorkspace("src"); }
    QString outputBase() const { return inWorkspace("output"); }
    QString wheelFolder() const { return inWorkspace("dist"); }
    // Exists once the result has passed its proof.
    QString seal() const { return result + "/.tfbuild-files"; }
    QString resultWheels() const { return result + "/wheels"; }
    QString sitePackages() const
    {
        return environment + "/lib/python" + python.toString() + "/site-packages";
    }
    QString pythonProgram() const { return environment + "/bin/python"; }
};

} // namespace tfb
