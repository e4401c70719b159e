#include "core/source/tree.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/stopping.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/source/mirror.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace tfb {
namespace {

constexpr qint64 fileLimit = 1 << 20;

class FolderTree final : public Tree
{
public:
    explicit FolderTree(const QString &folder)
        : m_root(folder)
    {}

    QByteArray bytes(const QString &path) const override
    {
        throwIfStopRequested();
        QFile file(m_root.filePath(path));
        return file.open(QIODevice::ReadOnly) ? file.read(fileLimit) : QByteArray();
    }

    QStringList subfolders(const QString &path) const override
    {
        return QDir(m_root.filePath(path)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    }

private:
    QDir m_root;
};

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
bool hasUncommittedChanges(git_repository *repository)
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

Error missingRefError(const QString &ref, const QStringList &knownRefs)
{
    constexpr int mostShown = 12;
    QStringList shown = knownRefs.mid(0, mostShown);
    if (knownRefs.size() > mostShown)
        shown << "…";
    return Error(
        Tr::tr("The source has no branch, tag or commit named %1. It has: %2.").arg(ref, shown.join(", ")));
}

void readRef(git_repository *repository, Checkout &checkout, const ReadTree &readTree)
{
    const StringMap refs = listRefs(repository);
    const QString ref = checkout.ref;
    const bool isHead = ref.isEmpty() || ref == "HEAD";
    git::Object commit;
    const QString wanted = isHead ? "HEAD" : ref;
    if (!findCommit(repository, refs.value(wanted, wanted), commit))
        throw missingRefError(wanted, refs.keys());
    checkout.kind = Checkout::Kind::Git;
    checkout.commit = git_oid_tostr_s(git_object_id(commit));
    git::Reference head;
    const bool onBranch =
        git_repository_head(head.out(), repository) == 0 && git_reference_is_branch(head) == 1;
    git::Object headCommit;
    if (findCommit(repository, "HEAD", headCommit))
        checkout.headCommit = git_oid_tostr_s(git_object_id(headCommit));
    checkout.headName = onBranch ? git_reference_shorthand(head) : checkout.headCommit;
    checkout.ref = isHead ? checkout.headName : ref;
    // Nobody works in a mirror.
    if (git_repository_is_bare(repository) == 1)
        checkout.headCommit.clear();
    else
        checkout.hasUncommittedChanges = hasUncommittedChanges(repository);
    readTree(CommitTree(commit));
}

void readFolder(Checkout &checkout, const ReadTree &readTree, const ReadRepository &readRepository)
{
    const QFileInfo folder(checkout.location);
    if (!folder.exists())
        throw Error(Tr::tr("There is no folder %1.").arg(checkout.location));
    if (!folder.isDir())
        throw Error(
            Tr::tr("%1 is a file, not a folder. If it is an archive, unpack it.").arg(checkout.location));
    if (!folder.isReadable())
        throw Error(Tr::tr("You have no permission to read %1.").arg(checkout.location));

    git::initialise();
    git::Repository repository;
    const int opened = git_repository_open_ext(repository.out(), qUtf8Printable(checkout.location),
                                               GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
    if (opened != 0 && opened != GIT_ENOTFOUND)
        throw Error(
            Tr::tr("Cannot read the git repository %1: %2.").arg(checkout.location, git::lastError()));
    if (opened == 0 && !(git_repository_head_unborn(repository) == 1 && listRefs(repository).isEmpty())) {
        if (readRepository)
            readRepository(repository);
        readRef(repository, checkout, readTree);
        return;
    }
    const QString ref = checkout.ref;
    if (!ref.isEmpty() && ref != "HEAD") {
        throw Error(Tr::tr("%1 has no git history, so it has no ref %2. Leave the ref empty.")
                        .arg(checkout.location, ref));
    }
    checkout.kind = Checkout::Kind::Folder;
    readTree(FolderTree(checkout.location));
}

} // namespace

QByteArray CommitTree::bytes(const QString &path) const
{
    throwIfStopRequested();
    git::Object object;
    if (git_object_lookup_bypath(object.out(), m_commit, qUtf8Printable(path), GIT_OBJECT_BLOB) != 0)
        return {};
    const auto *blob = reinterpret_cast<const git_blob *>(static_cast<git_object *>(object));
    return {static_cast<const char *>(git_blob_rawcontent(blob)),
            std::min(static_cast<qint64>(git_blob_rawsize(blob)), fileLimit)};
}

QStringList CommitTree::subfolders(const QString &path) const
{
    git::Object object;
    if (git_object_lookup_bypath(object.out(), m_commit, qUtf8Printable(path), GIT_OBJECT_TREE) != 0)
        return {};
    const auto *tree = reinterpret_cast<const git_tree *>(static_cast<git_object *>(object));
    QStringList names;
    for (size_t i = 0; i < git_tree_entrycount(tree); ++i) {
        const git_tree_entry *entry = git_tree_entry_byindex(tree, i);
        if (git_tree_entry_type(entry) == GIT_OBJECT_TREE)
            names.append(git_tree_entry_name(entry));
    }
    return names;
}

// A fresh clone has most branches only as origin/NAME.
StringMap listRefs(git_repository *repository)
{
    QStringList fullNames;
    git::ReferenceIterator iterator;
    const char *name = nullptr;
    if (git_reference_iterator_new(iterator.out(), repository) == 0) {
        while (git_reference_next_name(&name, iterator) == 0) {
            throwIfStopRequested();
            fullNames.append(name);
        }
    }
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
    return git_revparse_single(commit.out(), repository, qUtf8Printable(revision + "^{commit}")) == 0;
}

void readCheckout(Checkout &checkout, const ReadTree &readTree, const ReadRepository &readRepository)
{
    if (isGitUrl(checkout.location)) {
        if (!QFileInfo::exists(mirrorPath(checkout.location)))
            return;
        checkout.location = mirrorPath(checkout.location);
    }
    try {
        readFolder(checkout, readTree, readRepository);
    } catch (const WorkStopped &) {
        throw; // It says nothing about the source.
    } catch (const Error &error) {
        checkout.kind = Checkout::Kind::Unreadable;
        checkout.problem = error.message();
    }
}

QString folderDigest(const QString &folder)
{
    QStringList entries;
    for (QDirIterator walk(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         walk.hasNext();) {
        throwIfStopRequested();
        const QFileInfo file = walk.nextFileInfo();
        entries << QString("%1 %2 %3")
                       .arg(file.filePath(), QString::number(file.size()),
                            QString::number(file.lastModified().toMSecsSinceEpoch()));
    }
    entries.sort();
    return shortHash(entries.join('\n'));
}

void readEmbedded(Checkout &checkout, const QString &name, const ReadTree &readTree)
{
    const QString root = ":/" + name;
    checkout.kind = Checkout::Kind::Embedded;
    readTree(FolderTree(root));
    QDirIterator files(root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = files.next().mid(root.size() + 1);
        const QString content = resourceText(name + '/' + path);
        checkout.embeddedFiles.append({path, content, content.startsWith("#!")});
    }
    std::ranges::sort(checkout.embeddedFiles, {}, &PlanFile::path);
}

} // namespace tfb
