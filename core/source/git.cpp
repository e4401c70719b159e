#include "core/source/git.h"

#include <array>
#include <mutex>

namespace tfb::git {

void initialise()
{
    static std::once_flag once;
    std::call_once(once, [] {
        git_libgit2_init();
        // Checkouts on shared machines often belong to a colleague. libgit2 runs nothing from them.
        git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
        // None of these changes how objects are stored. repository.cpp asks git for the rest.
        std::array extensions{"partialclone", "preciousobjects", "refstorage", "relativeworktrees",
                              "worktreeconfig"};
        git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions.data(), extensions.size());
    });
}

QString lastError()
{
    const git_error *error = git_error_last();
    return error != nullptr ? QString::fromUtf8(error->message).trimmed() : QString();
}

} // namespace tfb::git
