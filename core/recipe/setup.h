#pragma once

#include "core/recipe/inputs.h"

namespace tfb {

struct BazelChoice
{
    enum class From { Path, Conda, Release, OfflineFile, Source };

    From from = From::Release;
    Version wanted;
    Version version; // has two parts when conda is left to pick the third
    QString program;
    QString location; // of the file to fetch
    QString jdk = {}; // the tool that builds and runs one from source
};

// Where a build happens, and with which tools. Each recipe adds its own choices to these, so that every
// default is settled and every path named. Checks explain the choices and the plan acts on them, so the two
// cannot disagree. A choice that is impossible is still made; a check stops it.
struct Setup
{
    Version tensorflow;
    QString osFamily;
    int jobs = 1;
    int automaticJobs = 1;
    std::optional<int> jobsThatFit; // in the memory

    QString conda; // the tool's name, or empty for a venv
    Version python;
    QString basePython; // the tool that makes the venv, or empty if there is none
    bool condaGcc = false;
    BazelChoice bazel;
    QStringList tools; // whose folders steps have on PATH
    QStringList compilers{"gcc", "g++"};

    bool actionsUseEnvironment = true; // what Bazel runs needs programs from the workspace

    QString workspace;
    QString environment; // that the build uses
    QString result;      // the folder that is handed over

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

// What a recipe asks of its setup.
struct Needs
{
    QString name;  // starts its workspaces' names
    Version bazel; // unless a step has yielded the pin
    bool prefersOfficialBazel = false;
    double gibPerJob = 2;
    Version python = {};         // by default
    Version bootstrapBazel = {}; // to build from source by default, if not the pin
};

// The tool that makes environments, or empty for a venv.
QString chooseConda(const Inputs &inputs);
Setup chooseSetup(const Inputs &inputs, const Needs &needs);

// The one that is proven and handed over.
QString provenPython(const Inputs &inputs, const Setup &setup);

// Null if the text is not a version. "2.16" is the series' first release.
Version tensorFlowVersion(const QString &typed);
// For a title: the full version, or what was typed.
QString versionText(const Answers &answers);
QString releaseTag(const Answers &answers);
QList<Version> supportedPythons(const Version &tensorflow);

// As many compilers as the memory feeds.
std::optional<int> jobsForMemory(const HostFacts &host, double gibPerJob = Needs().gibPerJob);

bool hasOfficialBazel(const QString &arch);

} // namespace tfb
