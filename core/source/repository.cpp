#include "core/source/repository.h"

#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/source/git_program.h"

#include <QDir>
#include <QRegularExpression>

namespace tfb {
namespace {

QString folderOf(git_repository *repository)
{
    const char *workTree = git_repository_workdir(repository);
    return QString::fromUtf8(workTree != nullptr ? workTree : git_repository_path(repository));
}

// libgit2 reads such a repository's objects, but not its refs.
bool usesReftable(git_repository *repository)
{
    return QFileInfo::exists(QString::fromUtf8(git_repository_commondir(repository)) + "reftable");
}

// libgit2 takes the files that it leaves out for deleted ones.
bool isSparse(git_repository *repository)
{
    return QFileInfo::exists(QString::fromUtf8(git_repository_path(repository)) + "info/sparse-checkout");
}

bool isPartial(git_repository *repository)
{
    const QDir packs(QString::fromUtf8(git_repository_commondir(repository)) + "objects/pack");
    return !packs.entryList({"*.promisor"}).isEmpty();
}

QStringList fullRefNames(git_repository *repository)
{
    if (usesReftable(repository)) {
        const auto listed = git::ask(folderOf(repository), {"for-each-ref", "--format=%(refname)"});
        return listed.value_or(QString()).split('\n', Qt::SkipEmptyParts);
    }
    QStringList names;
    git::ReferenceIterator iterator;
    const char *name = nullptr;
    if (git_reference_iterator_new(iterator.out(), repository) == 0) {
        while (git_reference_next_name(&name, iterator) == 0) {
            throwIfStopRequested();
            names.append(name);
        }
    }
    return names;
}

bool isOfSubmoduleOnly(const git_diff_delta &delta)
{
    return (delta.status == GIT_DELTA_ADDED || delta.old_file.mode == GIT_FILEMODE_COMMIT)
           && (delta.status == GIT_DELTA_DELETED || delta.new_file.mode == GIT_FILEMODE_COMMIT);
}

int endDiffAtFirstChange(const git_diff * /*diff*/, const git_diff_delta *delta, const char * /*pathspec*/,
                         void *foundChange)
{
    if (isOfSubmoduleOnly(*delta))
        return 0;
    *static_cast<bool *>(foundChange) = true;
    return GIT_EUSER;
}

int endDiffOnStopRequest(const git_diff * /*diff*/, const char * /*oldPath*/, const char * /*newPath*/,
                         void * /*payload*/)
{
    return isStopRequested() ? GIT_EUSER : 0;
}

// The two diffs that make up "git status". libgit2's own status cannot be interrupted.
bool diffsFindAChange(git_repository *repository)
{
    bool foundChange = false;
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_INCLUDE_TYPECHANGE | GIT_DIFF_IGNORE_SUBMODULES;
    options.notify_cb = endDiffAtFirstChange;
    options.progress_cb = endDiffOnStopRequest;
    options.payload = &foundChange;

    // It stays null on a branch that has no commit yet.
    git::Object headTree;
    git_revparse_single(headTree.out(), repository, "HEAD^{tree}");
    git::Handle<git_diff, git_diff_free> staged;
    git::Handle<git_diff, git_diff_free> unstaged;
    git_diff_tree_to_index(staged.out(), repository,
                           reinterpret_cast<git_tree *>(static_cast<git_object *>(headTree)), nullptr,
                           &options);
    if (!foundChange)
        git_diff_index_to_workdir(unstaged.out(), repository, nullptr, &options);
    throwIfStopRequested();
    return foundChange;
}

int endWalkAtMissingFile(const char * /*folder*/, const git_tree_entry *entry, void *objects)
{
    const bool isMissing = git_tree_entry_type(entry) == GIT_OBJECT_BLOB
                           && git_odb_exists(static_cast<git_odb *>(objects), git_tree_entry_id(entry)) == 0;
    return isMissing || isStopRequested() ? GIT_EUSER : 0;
}

} // namespace

bool openRepository(const QString &folder, git::Repository &repository)
{
    git::initialise();
    const int opened = git_repository_open_ext(repository.out(), qUtf8Printable(folder),
                                               GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
    if (opened == GIT_ENOTFOUND)
        return false;
    if (opened != 0)
        throw Error(Tr::tr("Cannot read the git repository %1: %2.").arg(folder, git::lastError()));
    if (usesReftable(repository) && !git::ask(folder, {"rev-parse", "--git-dir"}))
        throw Error(Tr::tr("%1 stores its branches in git's reftable format, and the git on PATH cannot read "
                           "this repository. Put git 2.45 or newer first on PATH. If the folder belongs to "
                           "another user, make your own clone of it.")
                        .arg(folder));
    return true;
}

// A fresh clone has most branches only as origin/NAME.
StringMap listRefs(git_repository *repository)
{
    const QStringList fullNames = fullRefNames(repository);
    StringMap refs;
    // Later patterns win.
    for (const char *prefix :
         {"^refs/remotes/[^/]+/", "^refs/remotes/origin/", "^refs/tags/", "^refs/heads/"}) {
        const QRegularExpression pattern(prefix);
        for (const QString &fullName : fullNames.filter(pattern))
            refs[QString(fullName).remove(pattern)] = fullName;
    }
    refs.remove("HEAD");
    return refs;
}

bool findCommit(git_repository *repository, const QString &revision, git::Object &commit)
{
    static const QRegularExpression startsWithId("^[0-9a-f]{40}");
    std::optional<QString> wanted = revision + "^{commit}";
    if (usesReftable(repository) && !revision.contains(startsWithId))
        wanted = git::ask(folderOf(repository), {"rev-parse", "--verify", "--end-of-options", *wanted});
    return wanted && git_revparse_single(commit.out(), repository, qUtf8Printable(*wanted)) == 0;
}

QString currentBranch(git_repository *repository)
{
    if (usesReftable(repository))
        return git::ask(folderOf(repository), {"branch", "--show-current"}).value_or(QString());
    git::Reference head;
    const bool onBranch =
        git_repository_head(head.out(), repository) == 0 && git_reference_is_branch(head) == 1;
    return onBranch ? git_reference_shorthand(head) : QString();
}

bool hasUncommittedChanges(git_repository *repository)
{
    // Newer gits also write kinds of index that libgit2 cannot read.
    git::Handle<git_index, git_index_free> index;
    if (!usesReftable(repository) && !isSparse(repository)
        && git_repository_index(index.out(), repository) == 0)
        return diffsFindAChange(repository);
    const auto status = git::ask(folderOf(repository), {"status", "--porcelain", "--no-renames",
                                                        "--untracked-files=normal", "--ignore-submodules"});
    return !status.value_or(QString()).isEmpty();
}

bool lacksFilesOf(git_repository *repository, const git_object *commit)
{
    if (!isPartial(repository))
        return false;
    git::Handle<git_tree, git_tree_free> tree;
    git::Handle<git_odb, git_odb_free> objects;
    const bool isWhole = git_commit_tree(tree.out(), reinterpret_cast<const git_commit *>(commit)) == 0
                         && git_repository_odb(objects.out(), repository) == 0
                         && git_tree_walk(tree, GIT_TREEWALK_PRE, endWalkAtMissingFile, objects) == 0;
    throwIfStopRequested();
    return !isWhole;
}

} // namespace tfb
