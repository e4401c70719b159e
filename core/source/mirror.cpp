#include "core/source/mirror.h"

#include "core/base/application.h"
#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/stopping.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/source/git.h"

#include <QDir>
#include <QLockFile>

namespace tfb {
namespace {

struct Transfer
{
    const DownloadProgress &progress;
    bool triedAgent = false;
};

int onProgress(const git_indexer_progress *counts, void *payload)
{
    const bool goOn = static_cast<Transfer *>(payload)->progress(static_cast<int>(counts->received_objects),
                                                                 static_cast<int>(counts->total_objects));
    return goOn && !isStopRequested() ? 0 : GIT_EUSER;
}

// A server may count and compress for minutes before it sends the first object.
int onServerMessage(const char * /*text*/, int /*length*/, void * /*payload*/)
{
    return isStopRequested() ? GIT_EUSER : 0;
}

// The ssh agent is the only source of credentials, and libgit2 would ask it for ever.
int onCredentials(git_credential **credential, const char * /*url*/, const char *user, unsigned allowed,
                  void *payload)
{
    if ((allowed & GIT_CREDENTIAL_SSH_KEY) == 0 || user == nullptr
        || std::exchange(static_cast<Transfer *>(payload)->triedAgent, true)) {
        return GIT_PASSTHROUGH;
    }
    return git_credential_ssh_key_from_agent(credential, user);
}

void fetchInto(const QString &folder, const QString &url, const DownloadProgress &progress)
{
    const auto require = [&](int result) {
        if (result >= 0)
            return;
        throwIfStopRequested();
        if (result == GIT_EUSER)
            throw Error(Tr::tr("The download was cancelled."));
        throw Error(Tr::tr("Cannot download %1: %2. Check the address and your network, or clone "
                           "it yourself and name the folder.")
                        .arg(url, git::lastError()));
    };
    git::Repository repository;
    git::Remote remote;
    require(git_repository_init(repository.out(), qUtf8Printable(folder), 1));
    require(git_remote_create_anonymous(remote.out(), repository, qUtf8Printable(url)));

    Transfer transfer{progress};
    git_fetch_options options;
    git_fetch_options_init(&options, GIT_FETCH_OPTIONS_VERSION);
    options.callbacks.transfer_progress = onProgress;
    options.callbacks.sideband_progress = onServerMessage;
    options.callbacks.credentials = onCredentials;
    options.callbacks.payload = &transfer;
    options.proxy_opts.type = GIT_PROXY_AUTO;
    options.prune = GIT_FETCH_PRUNE;
    std::string branches = "+refs/heads/*:refs/heads/*";
    std::string tags = "+refs/tags/*:refs/tags/*";
    std::array<char *, 2> specs{branches.data(), tags.data()};
    const git_strarray refspecs{specs.data(), specs.size()};
    require(git_remote_fetch(remote, &refspecs, &options, nullptr));

    git_buf head{};
    if (git_remote_default_branch(&head, remote) == 0)
        git_repository_set_head(repository, head.ptr);
    git_buf_dispose(&head);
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
            throw Error(Tr::tr("Cannot write in %1. Check its permissions.").arg(mirrorsFolder()));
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
