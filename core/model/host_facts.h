#pragma once

#include "core/base/json.h"
#include "core/base/version.h"

#include <QJsonObject>
#include <QMap>

#include <optional>

namespace tfb {

struct Tool
{
    enum class State { Unknown, Absent, Present };

    State state = State::Unknown;
    Version version = {};
    QString path = {};
    QStringList gpuCodes = {}; // that a compiler says it can make, such as sm_120

    bool present() const { return state == State::Present; }
    bool absent() const { return state == State::Absent; }
};

struct Gpu
{
    QString name;
    QString computeCapability;
    QString driver;
    QString kernelModule = {}; // that holds a card which nvidia-smi does not list

    QJsonObject toJson() const;
    static Gpu fromJson(const QJsonObject &json);
};

// What Slurm says of a request that has not been submitted.
struct SlurmOutlook
{
    QStringList request = {}; // the options of sbatch
    bool isAccepted = false;
    QString answer = {};
    bool isOnlyNode = false; // the job can run nowhere but on the machine that was asked
};

// What is known of a build machine. An empty, null or missing value is unknown.
struct HostFacts
{
    QString name;
    QString home;
    QString defaultWorkspaceRoot;
    QString problem; // why the machine could not be reached
    QString kernel;
    QString osId;
    QString osVersion;
    QString osFamily;
    QString arch;
    Version glibc;
    QString virtualisation; // none, vm, wsl or container

    QString hypervisor;
    QString cpuVendor;
    QString cpuModel;
    std::optional<int> cores;      // physical
    std::optional<int> usableCpus; // after affinity and container limits
    std::optional<QStringList> cpuFeatures;

    std::optional<double> memoryGib;
    bool memoryIsLimited = false; // by a container or job, below what is fitted
    std::optional<double> diskFreeGib;
    QString quotaFileSystem; // its kind, if it may have a quota that df does not show
    std::optional<bool> workspaceWritable;
    std::optional<bool> tokenFileIsUsable; // the one that the answers name
    QStringList foreignFolders; // in the workspace root, that hold files which the app did not make
    // What each workspace holds, where the disk is short enough for that to matter. It is nothing for one
    // that was too large to measure quickly.
    QMap<QString, std::optional<double>> workspaceGib;
    StringMap pipObstacles;                  // each setting that breaks the app's installations, and its file
    std::optional<double> runsFolderFreeGib; // on the app's own machine; zero if it cannot be written to
    std::optional<QList<Gpu>> gpus;          // that a program can use, in the order in which it gets them
    QString gpuError;                        // what nvidia-smi said when it failed, or "timeout"
    std::optional<QString> cudaVisibleDevices; // the variable, if it is set
    QList<Gpu> hiddenGpus;                     // by that variable
    bool gpuChoiceIsUnclear = false;           // it picks some of "gpus", and only CUDA can say which
    QString jetsonRelease;                     // of NVIDIA's Linux for that board, such as 36.4.3

    std::optional<SlurmOutlook> slurm;

    QMap<QString, Tool> tools;
    QStringList pythonsWithoutVenv;
    QString javaHome;         // as the variable has it; the tool "jdk" is the javac in there
    QString bazelInstallBase; // set when the Bazel on PATH is conda-forge's

    Tool tool(const QString &name) const { return tools.value(name); }

    QJsonObject toJson() const;
    // Throws Error for a value of the wrong kind.
    static HostFacts fromJson(const QJsonObject &json);
};

HostFacts loadHostFacts(const QString &path);

// debian, rhel or other, from os-release's ID and ID_LIKE.
QString osFamilyOf(const QString &ids);

} // namespace tfb
