#pragma once

#include "core/base/by_type.h"

#include <QMap>
#include <QStringList>

namespace tfb {

// What the user asked for. An empty or zero value lets the recipe choose.
struct Answers
{
    QString recipe;
    QString tensorflow; // as typed
    bool practice = false;
    QString source;
    QString ref;
    QString route = "source";
    QString host;
    QString sshConfig;
    QString osFamily;
    QString python;
    int jobs = 0;
    QString optimisationFlags = "-mtune=native -Wno-sign-compare";
    bool warningsAsErrors = true;
    QString environment = "auto";
    QString condaTool = "auto";
    QString micromambaMirror;
    QString compilerFrom = "auto";
    QString bazelFrom = "auto";
    QString bazelVersion;
    QString bazelMirror;
    QStringList bazelFlags;
    QString offlineSources;
    QString workspaceRoot;
    bool rehearse = true;
    bool testSuite = false;
    QStringList passedVariables;

    ByType own; // each recipe's struct of options

    QString scheduler = "auto";
    QString partition;
    QString account;
    QString timeLimit;
    int jobCores = 0;
    QString jobMemory;
    QString jobGpus;
    QStringList modules;
    QString qos;
    QString constraint;
    QStringList slurmOptions;

    bool diskCache = true;
    int diskCacheGib = 20;
    bool repositoryCache = true;
    QString remoteCache;
    QString remoteExecutor;
    bool uploadsResults = true;
    QString tokenFile; // on the build machine

    // Other recipes' tables that cannot be read, as TOML, so that saving a profile again loses nothing.
    QMap<QString, QString> otherTables;

    // Nothing that a practice build makes is published anywhere.
    bool fromSource() const { return practice || route == "source"; }

    bool usesSlurm() const
    {
        const bool hasSettings =
            !QString(partition + account + timeLimit + jobMemory + jobGpus + qos + constraint).isEmpty()
            || jobCores > 0 || !modules.isEmpty() || !slurmOptions.isEmpty();
        return scheduler == "slurm" || (scheduler == "auto" && hasSettings);
    }

    bool operator==(const Answers &) const = default;
};

} // namespace tfb
