#include "core/source/mirror.h"

#include "core/base/application.h"
#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/stopping.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/source/git.h"
#include "core/source/git_program.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace tfb {
namespace {

Error unwritableMirrors()
{
    return Error(
        Tr::tr(
            "Cannot create %1. Set the environment variable TFBUILD_HOME to a folder that you can write to.")
            .arg(mirrorsFolder()));
}

// git, not libgit2, so that whatever the user can clone can be a source.
void fetchInto(const QString &folder, const QString &url, const DownloadProgress &progress)
{
    static const QRegularExpression counts(R"(Receiving objects: +\d+% \((\d+)/(\d+)\))");
    static const QRegularExpression defaultBranch(R"((?m)^ref: (\S+)\tHEAD$)");
    git::Repository repository;
    if (git_repository_init(repository.out(), qUtf8Printable(folder), 1) != 0)
        throw unwritableMirrors();

    int received = 0;
    int total = 0;
    const git::Listener report = [&](const QString &output) {
        for (const QRegularExpressionMatch &match : counts.globalMatch(output)) {
            received = match.captured(1).toInt();
            total = match.captured(2).toInt();
        }
        return progress(received, total);
    };
    git::contact(url, folder,
                 {"-c", "fetch.unpackLimit=1", "fetch", "--progress", "--prune", "--", url,
                  "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"},
                 report);
    const QString head = git::contact(url, folder, {"ls-remote", "--symref", "--", url, "HEAD"}, report);
    if (const QRegularExpressionMatch match = defaultBranch.match(head); match.hasMatch())
        git_repository_set_head(repository, qUtf8Printable(match.captured(1)));
}

} // namespace

QString mirrorPath(const QString &url)
{
    return mirrorsFolder() + '/' + shortHash(url) + ".git";
}

void updateMirror(const QString &url, const DownloadProgress &progress)
{
    git::initialise();
    logEvent("Fetching " + url);
    const QString folder = mirrorPath(url);
    QDir().mkpath(mirrorsFolder());
    QLockFile lock(folder + ".lock");
    lock.setStaleLockTime(0);
    while (!lock.tryLock(200)) {
        if (lock.error() != QLockFile::LockFailedError)
            throw unwritableMirrors();
        throwIfStopRequested();
        if (!progress(0, 0))
            throw Error(Tr::tr("The download was cancelled."));
    }
    if (QFileInfo::exists(folder)) {
        fetchInto(folder, url, progress);
        return;
    }
    // A first download that fails must not look like an empty repository.
    const QString partial = folder + ".partial";
    QDir(partial).removeRecursively();
    fetchInto(partial, url, progress);
    QDir().rename(partial, folder);
}

} // namespace tfb
