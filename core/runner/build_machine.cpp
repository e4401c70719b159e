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
#include "core/source/export.h"

#include <QDir>
#include <QStandardPaths>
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

HostFacts probeBuildMachine(Host &host, const Answers &answers)
{
    HostFacts facts =
        probeHost(host, answers.host.isEmpty() ? workspaceRootFor(answers, {}) : answers.workspaceRoot);
    facts.foreignFolders = foreignFoldersIn(host, workspaceRootFor(answers, facts));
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
        throw Error(Tr::tr("Cannot write in %1. Check that it is yours and has room, or choose another "
                           "workspace folder.")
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
        throw Error(Tr::tr("The build machine has no %1. Give its path there.").arg(typed));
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
        throw Error(
            Tr::tr("There is no folder %1. Give the one that holds the package's activate.sh.").arg(typed));
    if (path.contains(':') || path.contains(';'))
        throw Error(Tr::tr("%1 holds a colon or semicolon, which a library path cannot. Move the package.")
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
