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

Error missingRefError(const QString &ref, const QStringList &knownRefs)
{
    constexpr int mostShown = 12;
    QStringList shown = knownRefs.mid(0, mostShown);
    if (knownRefs.size() > mostShown)
        shown << "…";
    return Error(Tr::tr("The source has no branch, tag or commit named %1. The available names are: %2.")
                     .arg(ref, shown.join(", ")));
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
    git::Object headCommit;
    if (findCommit(repository, "HEAD", headCommit))
        checkout.headCommit = git_oid_tostr_s(git_object_id(headCommit));
    const QString branch = currentBranch(repository);
    checkout.headName = branch.isEmpty() ? checkout.headCommit : branch;
    checkout.ref = isHead ? checkout.headName : ref;
    checkout.lacksFiles = lacksFilesOf(repository, commit);
    if (checkout.lacksFiles)
        throw Error(Tr::tr("%1 is a partial clone that has not downloaded all the files of %2.")
                        .arg(checkout.location, checkout.ref));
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

    git::Repository repository;
    git::Object head;
    if (openRepository(checkout.location, repository)
        && (findCommit(repository, "HEAD", head) || !listRefs(repository).isEmpty())) {
        if (readRepository)
            readRepository(repository);
        readRef(repository, checkout, readTree);
        return;
    }
    const QString ref = checkout.ref;
    if (!ref.isEmpty() && ref != "HEAD") {
        throw Error(Tr::tr("%1 has no git history, so it has no branch, tag or commit named %2. Leave that "
                           "setting empty.")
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
