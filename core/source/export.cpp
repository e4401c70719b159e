#include "core/source/export.h"

#include "core/base/error.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/source/repository.h"

namespace tfb {

// libgit2 asks this for each file that it plans to write. Once it writes, it cannot be interrupted.
static int endCheckoutOnStopRequest(git_checkout_notify_t /*why*/, const char * /*path*/,
                                    const git_diff_file * /*baseline*/, const git_diff_file * /*target*/,
                                    const git_diff_file * /*workdir*/, void * /*payload*/)
{
    return isStopRequested() ? GIT_EUSER : 0;
}

void exportCommit(const QString &repository, const QString &commit, const QString &folder)
{
    const QByteArray target = folder.toUtf8();
    git_checkout_options options;
    git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
    options.checkout_strategy = GIT_CHECKOUT_FORCE | GIT_CHECKOUT_DONT_UPDATE_INDEX
                                | GIT_CHECKOUT_DONT_WRITE_INDEX | GIT_CHECKOUT_NO_REFRESH;
    options.target_directory = target.constData();
    options.disable_filters = 1;
    options.notify_flags = GIT_CHECKOUT_NOTIFY_UPDATED;
    options.notify_cb = endCheckoutOnStopRequest;
    git::Repository opened;
    git::Object tree;
    // The user's own index and HEAD have no say in it, and may be of kinds that libgit2 cannot read.
    git::Handle<git_index, git_index_free> nothing;
    const bool isOpen = openRepository(repository, opened) && git_index_new(nothing.out()) == 0
                        && git_repository_set_index(opened, nothing) == 0;
    options.baseline_index = nothing;
    const bool isExported =
        isOpen && findCommit(opened, commit, tree) && git_checkout_tree(opened, tree, &options) == 0;
    throwIfStopRequested();
    if (!isExported)
        throw Error(Tr::tr("Cannot read the git repository %1: %2.").arg(repository, git::lastError()));
}

} // namespace tfb
