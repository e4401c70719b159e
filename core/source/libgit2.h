#pragma once

#include <git2.h>
#include <git2/sys/repository.h>

#include <utility>

// Loading libgit2 and the network libraries behind it takes a quarter as long as opening an empty window. So
// it is loaded at its first call: within this namespace, each name below hides libgit2's function of that
// name. A function that is not listed still works, but makes the window load the library before it opens.
namespace tfb {

void *symbolOfLibgit2(const char *name);

template<typename Function>
struct DeferredCall
{
    const char *name;

    template<typename... Arguments>
    auto operator()(Arguments &&...arguments) const
    {
        return reinterpret_cast<Function *>(symbolOfLibgit2(name))(std::forward<Arguments>(arguments)...);
    }
};

// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name that is being declared.
#define TFB_DEFER(function) inline constexpr DeferredCall<decltype(::function)> function{#function}
// clang-format on

TFB_DEFER(git_blob_rawcontent);
TFB_DEFER(git_blob_rawsize);
TFB_DEFER(git_checkout_options_init);
TFB_DEFER(git_checkout_tree);
TFB_DEFER(git_commit_tree);
TFB_DEFER(git_diff_free);
TFB_DEFER(git_diff_index_to_workdir);
TFB_DEFER(git_diff_options_init);
TFB_DEFER(git_diff_tree_to_index);
TFB_DEFER(git_error_last);
TFB_DEFER(git_index_free);
TFB_DEFER(git_index_new);
TFB_DEFER(git_libgit2_init);
TFB_DEFER(git_libgit2_opts);
TFB_DEFER(git_object_free);
TFB_DEFER(git_object_id);
TFB_DEFER(git_object_lookup_bypath);
TFB_DEFER(git_odb_exists);
TFB_DEFER(git_odb_free);
TFB_DEFER(git_oid_tostr_s);
TFB_DEFER(git_reference_free);
TFB_DEFER(git_reference_is_branch);
TFB_DEFER(git_reference_iterator_free);
TFB_DEFER(git_reference_iterator_new);
TFB_DEFER(git_reference_next_name);
TFB_DEFER(git_reference_shorthand);
TFB_DEFER(git_repository_commondir);
TFB_DEFER(git_repository_free);
TFB_DEFER(git_repository_head);
TFB_DEFER(git_repository_index);
TFB_DEFER(git_repository_init);
TFB_DEFER(git_repository_is_bare);
TFB_DEFER(git_repository_odb);
TFB_DEFER(git_repository_open_ext);
TFB_DEFER(git_repository_path);
TFB_DEFER(git_repository_set_head);
TFB_DEFER(git_repository_set_index);
TFB_DEFER(git_repository_workdir);
TFB_DEFER(git_revparse_single);
TFB_DEFER(git_tree_entry_byindex);
TFB_DEFER(git_tree_entry_id);
TFB_DEFER(git_tree_entry_name);
TFB_DEFER(git_tree_entry_type);
TFB_DEFER(git_tree_entrycount);
TFB_DEFER(git_tree_free);
TFB_DEFER(git_tree_walk);

#undef TFB_DEFER

} // namespace tfb
