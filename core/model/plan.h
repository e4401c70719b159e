#pragma once

#include "core/base/json.h"

namespace tfb {

struct Command
{
    QStringList argv;
    StringMap env = {}; // on top of the few variables of the user's that shell.h keeps
    QString cwd = {};
    bool downloads = false;    // so it keeps their proxies, mirrors and the logins for those too
    QStringList passedOn = {}; // and the variables of these names
};

struct PlanFile
{
    QString path;
    QString content;
    bool executable = false;
    QString inEnglish = {}; // the content, if a translation has changed it

    QJsonObject toJson() const;
    static PlanFile fromJson(const QJsonObject &json);
};

// Patterns are matched against each line of a step's output, and the first group is shown to the
// user. They must mean the same to RE2 and to the exported script's grep -E.

// A line that a step must print. Without it, a zero exit is a STOP.
struct Evidence
{
    QString id;
    QString title;
    QString pattern;
    QString contrary; // any other line that matches this is a STOP at once
    QString problem;
    QString advice;

    QJsonObject toJson() const;
    static Evidence fromJson(const QJsonObject &json);
};

// A line that makes a failed step a STOP with a known reason.
struct Alarm
{
    QString id;
    QString pattern;
    QString problem = {};
    QString advice = {};

    QJsonObject toJson() const;
    static Alarm fromJson(const QJsonObject &json);
};

// A file or folder of this machine's that a build on another one needs.
struct Upload
{
    QString from;
    QString to;
    QString commit = {}; // to send instead of a repository's folder

    QJsonObject toJson() const { return {{"from", from}, {"to", to}, {"commit", commit}}; }
    static Upload fromJson(const QJsonObject &json)
    {
        return {json["from"].toString(), json["to"].toString(), json["commit"].toString()};
    }
};

struct Step
{
    enum class Role {
        Other,
        Fetch,      // downloads all that the compile needs
        Compile,    // the long one
        UsersModel, // so that its failure says nothing against the result
        Rehearsal   // compiles samples of the long one's work
    };

    QString id;
    QString title;
    Command command;
    QList<PlanFile> files = {}; // written first
    QList<Evidence> evidence = {};
    QList<Alarm> alarms = {};
    StringMap yields = {}; // fact name to pattern

    // The step is skipped while this file has this content, which is how workspaces are reused.
    PlanFile stamp = {};
    bool writesStamp = false;
    QString onlyIfExists = {};
    QStringList milestones = {};    // texts that its output reaches, in order
    QList<Upload> uploads = {};     // sent first
    bool isUndoneByCleanup = false; // so that a resume has to do it again
    Role role = Role::Other;
    bool isHeavy = false; // it compiles, or runs the result, so on a cluster it needs a compute node
    // Those of its arguments that keep an installer from a package's broken releases.
    QStringList versionLimits = {};
    bool needsNothingBuilt = false; // so on a cluster it can download before the job starts
    // sbatch and its options, if it needs a job. Steps with the same ones share a job.
    QStringList submission = {};
    // The values of its facts that the later steps were planned for. After another, or if the value is empty,
    // the build machine waits for a new plan.
    StringMap assumptions = {};

    // Equal for steps that do the same, in whatever language and with whatever limits they were planned.
    // Limits follow other projects' releases, and a new one must not cost the user a compile.
    QString fingerprint() const;
    QJsonObject toJson() const;
    static Step fromJson(const QJsonObject &json);
};

// For a step whose command ends in a list of packages.
Step withVersionLimits(Step step, const QStringList &limits);

struct Stage
{
    QString id;
    QList<Step> steps;

    QJsonObject toJson() const;
    static Stage fromJson(const QJsonObject &json);
};

QString stageTitle(const QString &id);

// Something to read, and what to run or write for it.
struct Instruction
{
    QString text;
    QString code = {};

    QJsonObject toJson() const;
    static Instruction fromJson(const QJsonObject &json);
};

// How to use a result in one's own program.
struct Guide
{
    QString id;
    QString title;
    QList<Instruction> instructions;

    QString text() const;
    QJsonObject toJson() const;
    static Guide fromJson(const QJsonObject &json);
};

// A change to the source, for people to read. The step that applies it reports the evidence "patch-ID".
struct PlannedPatch
{
    QString id;
    QString title;
    QString reason;
    QString status; // why it is left out, or what it was checked against
    QString diff;
    bool applies = true;
    bool isChecked = true;

    QJsonObject toJson() const;
    static PlannedPatch fromJson(const QJsonObject &json);
};

// Stands for a run's id in a plan that belongs to no run. An exported script makes one up when it starts.
inline constexpr const char *anyRunId = "RUN-ID";

struct Plan
{
    QString workspace;
    QString bazelOutputBase;
    QList<Stage> stages;
    QList<Step> cleanup; // runs however the stages end
    StringMap artifacts; // kind to a path, with * allowed in its last part; a folder's ends with /
    QString claim = {};  // what a run has proved if it succeeds
    QList<Guide> guides = {};
    bool verifies = true; // false if this machine cannot run the result, which is then only built
    QList<PlannedPatch> patches = {};
    QStringList sharedFolders = {}; // beside the workspace, which must be the app's own too

    QString result = {};      // the folder that is handed over; empty in plans of the first release
    QString python = {};      // that the proof is about; empty if the result holds none
    QString packageList = {}; // a file that the proof writes
    // For helpers/install_result.py. Empty if pip cannot install the result elsewhere.
    QStringList installArguments = {};

    // Without it, the result is gone.
    QString vitalFile() const { return python.isEmpty() ? packageList : python; }
    // Those of all stages, in order.
    QList<Step> steps() const;
    bool compiles() const;
    QString stageOfStep(qsizetype index) const;

    QJsonObject toJson() const;
    static Plan fromJson(const QJsonObject &json);
};

} // namespace tfb
