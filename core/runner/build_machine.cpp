#include "core/runner/build_machine.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/host/local_host.h"
#include "core/host/ssh_host.h"
#include "core/probe/probe.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/inputs.h"
#include "core/recipe/profile.h"
#include "core/runner/compute_node.h"
#include "core/source/export.h"

#include <QDir>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QTemporaryDir>

namespace tfb {

std::unique_ptr<Host> openHost(const Answers &answers)
{
    if (answers.host.isEmpty())
        return std::make_unique<LocalHost>();
    return std::make_unique<SshHost>(answers.host, answers.sshConfig);
}

// Of those that a run may want.
static QStringList foreignFoldersIn(Host &host, const QString &root)
{
    const QString script = ownershipFunctions() + R"(
for pattern in "${@:2}"; do
  for folder in "$1"/$pattern; do
    if is_foreign "$folder"; then echo "$folder"; fi
  done
done)";
    QStringList arguments{root, "tfbuild*", "*-cache"};
    for (const QString &prefix : workspacePrefixes())
        arguments << prefix + '*';
    return host.run(script, arguments, std::chrono::seconds(30)).text.split('\n', Qt::SkipEmptyParts);
}

static QMap<QString, std::optional<double>> workspaceSizesIn(Host &host, const QString &root)
{
    constexpr double kibPerGib = 1024 * 1024;
    const QString script = ownershipFunctions() + R"sh(
for folder in "$1"/*; do
  if is_workspace "$folder"; then
    size=$(timeout 5 du -skx -- "$folder" 2>/dev/null)
    echo "${size%%[^0-9]*} $folder"
  fi &
done
wait)sh";
    QMap<QString, std::optional<double>> sizes;
    for (const QString &line :
         host.run(script, {root}, std::chrono::seconds(60)).text.split('\n', Qt::SkipEmptyParts)) {
        const QString kib = textBefore(line, " ");
        sizes[line.mid(kib.size() + 1)] =
            kib.isEmpty() ? std::nullopt : std::optional(kib.toDouble() / kibPerGib);
    }
    return sizes;
}

// Those that no variable can undo. Demanding hashes is also a guard, which is not the app's to lift.
static StringMap pipObstaclesOn(Host &host)
{
    const QString script = resourceText("host/network_settings.sh") + R"sh(
pip_settings_files | while IFS= read -r file; do
  [[ -f $file ]] || continue
  settings=$(<"$file")
  for key in target prefix root python 'require[-_]hashes'; do
    [[ $settings =~ $key ]] || continue
    [[ $(values_of "$key" <<<"$file") =~ ^(|[Ff]alse|[Nn]o|[Oo]ff|0)$ ]] || echo "${key/\[-_\]/-} $file"
  done
done)sh";
    StringMap obstacles;
    for (const QString &line :
         host.run(script, {}, std::chrono::seconds(30)).text.split('\n', Qt::SkipEmptyParts)) {
        const QString key = textBefore(line, " ");
        obstacles[key] = line.mid(key.size() + 1);
    }
    return obstacles;
}

static std::optional<double> freeGibForRuns()
{
    constexpr double bytesPerGib = 1 << 30;
    QString folder = runsFolder();
    while (!QFileInfo::exists(folder))
        folder = QFileInfo(folder).path();
    if (!QFileInfo(folder).isDir() || !QFileInfo(folder).isWritable())
        return 0;
    const QStorageInfo storage(folder);
    return storage.bytesTotal() > 0
               ? std::optional(static_cast<double>(storage.bytesAvailable()) / bytesPerGib)
               : std::nullopt;
}

HostFacts probeBuildMachine(Host &host, const Answers &answers)
{
    HostFacts facts =
        probeHost(host, answers.host.isEmpty() ? workspaceRootFor(answers, {}) : answers.workspaceRoot);
    facts.foreignFolders = foreignFoldersIn(host, workspaceRootFor(answers, facts));
    // Measuring takes seconds, and with more than this free, no recipe is short of space.
    constexpr double plentyGib = 100;
    if (facts.diskFreeGib.value_or(plentyGib) < plentyGib)
        facts.workspaceGib = workspaceSizesIn(host, workspaceRootFor(answers, facts));
    facts.pipObstacles = pipObstaclesOn(host);
    facts.slurm = askSlurm(host, answers, facts);
    facts.runsFolderFreeGib = freeGibForRuns();
    if (!answers.tokenFile.isEmpty()) {
        const QString file = resolveAtHome(answers.tokenFile, facts.home);
        facts.tokenFileIsUsable = host.ask(R"([[ -r $1 && -s $1 && ! -d $1 ]])", {file});
    }
    return facts;
}

HostFacts probeOrExplain(const Answers &answers)
{
    try {
        return probeBuildMachine(*openHost(answers), answers);
    } catch (const Error &error) {
        HostFacts facts;
        facts.problem = error.message();
        return facts;
    }
}

QString claimFolders(Host &host, const Plan &plan)
{
    const QString root = folderOf(plan.workspace);
    const Host::Output output =
        host.run(ownershipFunctions() + R"(claim_folders "$@")",
                 QStringList{root, plan.workspace} + plan.sharedFolders, std::chrono::seconds(60));
    if (!output.succeeded && output.text.isEmpty())
        throw Error(Tr::tr("Cannot write in %1. Check that the folder belongs to you and has free space, or "
                           "choose another workspace folder.")
                        .arg(root));
    return output.text.trimmed();
}

KnownSecrets secretsOn(Host &host, const Answers &answers)
{
    return KnownSecrets(
        host.run(resourceText("host/known_secrets.sh"), {answers.tokenFile}, std::chrono::seconds(30)).text);
}

static QString findOnHost(Host &host, const QString &typed, bool isPython)
{
    const QString script =
        R"(path=${1#[~]/}; [[ $path == /* ]] || path=$HOME/$path; [[ $2 && -d $path ]] && path+=/bin/python; [[ -x $path ]] && echo "$path")";
    const Host::Output found = host.run(script, {typed, isPython ? "python" : ""}, std::chrono::seconds(30));
    if (!found.succeeded)
        throw Error(Tr::tr("%1 was not found on the build machine. Give the path as it is on that machine.")
                        .arg(typed));
    return found.text.trimmed();
}

// Links are kept: a venv's python is one, and leads out of the venv.
QString findPython(Host &host, const Answers &answers, const QString &typed)
{
    if (!answers.host.isEmpty())
        return findOnHost(host, typed, true);
    QString path = resolvePath(typed, QDir::currentPath());
    if (QFileInfo(path).isDir())
        path += "/bin/python";
    else if (!typed.contains('/') && !QFileInfo::exists(path))
        path = QStandardPaths::findExecutable(typed);
    if (!QFileInfo(path).isFile() || !QFileInfo(path).isExecutable())
        throw Error(
            Tr::tr("%1 is not a Python that can be run. Give the path of an environment's bin/python.")
                .arg(typed));
    return path;
}

QString findPackage(Host &host, const Answers &answers, const QString &typed)
{
    if (!answers.host.isEmpty())
        return findOnHost(host, typed, false);
    QString path = QFileInfo(resolvePath(typed, QDir::currentPath())).canonicalFilePath();
    if (!QFileInfo(path).isDir())
        throw Error(Tr::tr("There is no folder %1. Give the folder that contains the package's activate.sh.")
                        .arg(typed));
    if (path.contains(':') || path.contains(';'))
        throw Error(Tr::tr("%1 contains a colon or semicolon, which is not allowed in a library path. Move "
                           "the package to a path without those characters.")
                        .arg(path));
    return path;
}

void sendUpload(Host &host, const Upload &upload, const TransferProgress &progress)
{
    if (upload.commit.isEmpty()) {
        sendToHost(host, upload.from, upload.to, progress);
        return;
    }
    const QString mark = upload.to + ".commit";
    if (host.run(R"([[ -d $1 && $(<"$2") == "$3" ]] || ! rm -f "$2")", {upload.to, mark, upload.commit},
                 std::chrono::seconds(30))
            .succeeded)
        return;
    QDir().mkpath(scratchFolder());
    const QTemporaryDir files(scratchFolder() + "/export");
    exportCommit(upload.from, upload.commit, files.path());
    bool isWhole = true;
    sendToHost(host, files.path(), upload.to,
               [&](qint64 done, qint64 total) { return isWhole = progress(done, total); });
    if (isWhole)
        host.writeFile(mark, upload.commit.toUtf8(), false);
}

Answers machineOf(const RunFolder &folder)
{
    try {
        return loadRunProfile(folder.profile());
    } catch (const Error &) {
        // The run will report the profile, but a step of it may still have to be stopped.
        Answers answers;
        answers.host = readRun(folder).host;
        return answers;
    }
}

} // namespace tfb
