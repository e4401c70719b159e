#pragma once

#include "core/recipes/inputs.h"
#include "core/recipes/java.h"
#include "core/recipes/model.h"
#include "core/recipes/plugin.h"

namespace tfb {

struct BazelChoice
{
    enum class From { Path, Conda, Release, OfflineFile };

    From from = From::Release;
    Version wanted;
    Version version; // has two parts when conda is left to pick the third
    QString program;
    QString location; // of the file to fetch
};

// Every default settled and every path named. Checks explain these choices and the plan acts on
// them, so the two cannot disagree. A choice that is impossible is still made; a check stops it.
struct Choices
{
    Plugin plugin;
    Version tensorflow;
    Version config; // the folder in version_configs
    QString osFamily;
    int jobs = 1;

    QString conda; // the tool's name, or empty for a venv
    Version python;
    QString basePython; // the tool that makes the venv, or empty if there is none
    bool condaGcc = false;
    BazelChoice bazel;
    JavaChoice java;
    int threads = 1; // of the benchmark

    QString workspace;
    QString environment;
    StringMap packages; // interface to folder

    QString package(const QString &interface) const { return packages[interface]; }
    QString mavenRepository() const { return inWorkspace("maven"); }
    QString inWorkspace(const QString &name) const { return workspace + '/' + name; }
    QString sourceCopy() const { return inWorkspace("src"); }
    QString outputBase() const { return inWorkspace("output"); }
    QString sitePackages() const
    {
        return environment + "/lib/python" + python.toString() + "/site-packages";
    }
    QString pythonProgram() const { return environment + "/bin/python"; }
};

Choices choose(const Inputs &inputs);

// Null if the text is not a version. "2.16" is the series' first release.
Version tensorFlowVersion(const QString &typed);

QList<Version> supportedPythons(const Version &tensorflow);
bool isGccTooOld(const Tool &gcc);

// Physical ones, as far as the user may use them.
std::optional<int> usableCores(const HostFacts &host);
std::optional<bool> hasBf16(const HostFacts &host);

// As many compilers as the memory feeds, and as many as it and the processor allow.
std::optional<int> jobsForMemory(const HostFacts &host);
int defaultJobs(const HostFacts &host);

} // namespace tfb
