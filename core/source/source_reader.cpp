#include "core/source/source_reader.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/paths.h"
#include "core/model/tr.h"
#include "core/source/dependencies.h"
#include "core/source/git.h"
#include "core/source/mirror.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tfb {
namespace {

constexpr qint64 fileLimit = 1 << 20;

// A source's files at one moment. What does not exist is empty.
class Tree
{
public:
    virtual ~Tree() = default;
    virtual QByteArray bytes(const QString &path) const = 0;
    virtual QStringList subfolders(const QString &path) const = 0;

    QString text(const QString &path) const { return QString::fromUtf8(bytes(path)).remove('\r'); }
};

class FolderTree final : public Tree
{
public:
    explicit FolderTree(const QString &folder)
        : m_root(folder)
    {}

    QByteArray bytes(const QString &path) const override
    {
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

class CommitTree final : public Tree
{
public:
    explicit CommitTree(const git_object *commit)
        : m_commit(commit)
    {}

    QByteArray bytes(const QString &path) const override
    {
        git::Object object;
        if (git_object_lookup_bypath(object.out(), m_commit, qUtf8Printable(path), GIT_OBJECT_BLOB) != 0)
            return {};
        const auto *blob = reinterpret_cast<const git_blob *>(static_cast<git_object *>(object));
        return {static_cast<const char *>(git_blob_rawcontent(blob)),
                std::min(static_cast<qint64>(git_blob_rawsize(blob)), fileLimit)};
    }

    QStringList subfolders(const QString &path) const override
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

private:
    const git_object *m_commit;
};

VersionSupport supportIn(const Tree &tree)
{
    static const QRegularExpression config(R"(^tf_2\.\d{1,3}$)");
    static const QRegularExpression markup("[*_`>]");
    static const QRegularExpression sentence(
        R"(build[ -]compatible with TensorFlow (?:versions? )?(?:from )?v?(\d+(?:\.\d+){1,2}))"
        R"( ?(?:through|to|up to|-|–|—) ?v?(\d+(?:\.\d+){1,2}))",
        QRegularExpression::CaseInsensitiveOption);
    VersionSupport support;
    for (const QString &name : tree.subfolders("version_configs").filter(config))
        support.configs.append(findVersion(name));
    std::ranges::sort(support.configs, std::less<>());
    const QRegularExpressionMatch match = sentence.match(tree.text("README.md").remove(markup).simplified());
    if (match.hasMatch())
        support.range = {padded(findVersion(match.captured(1))), padded(findVersion(match.captured(2)))};
    return support;
}

void readTree(const Tree &tree, SourceFacts &facts)
{
    facts.support = supportIn(tree);
    facts.hasConfigure = !tree.bytes("configure").isEmpty();
    facts.configureScript = tree.text("configure.py");
    facts.bazelVersionFile = findVersion(tree.text(".bazelversion"));
    for (const Version &config : facts.support.configs) {
        facts.dependencies[config] =
            parseDependencies(tree.text("version_configs/tf_" + config.toString() + "/workspace.bzl"));
    }
}

// Short name to full name. A fresh clone has most branches only as origin/NAME.
StringMap listRefs(git_repository *repository)
{
    QStringList fullNames;
    git::ReferenceIterator iterator;
    const char *name = nullptr;
    if (git_reference_iterator_new(iterator.out(), repository) == 0) {
        while (git_reference_next_name(&name, iterator) == 0)
            fullNames.append(name);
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

bool hasUncommittedChanges(git_repository *repository)
{
    git_status_options options;
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    options.flags = GIT_STATUS_OPT_EXCLUDE_SUBMODULES;
    git::StatusList changes;
    return git_status_list_new(changes.out(), repository, &options) == 0
           && git_status_list_entrycount(changes) > 0;
}

void readRepository(git_repository *repository, const QString &ref, SourceFacts &facts)
{
    const StringMap refs = listRefs(repository);
    for (auto entry = refs.begin(); entry != refs.end(); ++entry) {
        git::Object commit;
        if (findCommit(repository, entry.value(), commit))
            facts.refs[entry.key()] = supportIn(CommitTree(commit));
    }

    const bool isHead = ref.isEmpty() || ref == "HEAD";
    git::Object commit;
    if (!findCommit(repository, isHead ? "HEAD" : refs.value(ref, ref), commit)) {
        constexpr int shown = 12;
        const QStringList names = facts.refs.keys();
        throw Error(Tr::tr("The source has no branch, tag or commit named %1. It has: %2.")
                        .arg(isHead ? "HEAD" : ref,
                             names.mid(0, shown).join(", ") + (names.size() > shown ? ", …" : "")));
    }
    facts.kind = SourceFacts::Kind::Git;
    facts.commit = git_oid_tostr_s(git_object_id(commit));
    git::Reference head;
    const bool onBranch =
        git_repository_head(head.out(), repository) == 0 && git_reference_is_branch(head) == 1;
    const QString headName = onBranch ? git_reference_shorthand(head) : facts.commit;
    facts.ref = isHead ? headName : ref;
    facts.hasUncommittedChanges = facts.ref == headName && hasUncommittedChanges(repository);
    readTree(CommitTree(commit), facts);
}

void readFolder(const QString &ref, SourceFacts &facts)
{
    const QFileInfo folder(facts.location);
    if (!folder.exists())
        throw Error(Tr::tr("There is no folder %1.").arg(facts.location));
    if (!folder.isDir())
        throw Error(
            Tr::tr("%1 is a file, not a folder. If it is an archive, unpack it.").arg(facts.location));
    if (!folder.isReadable())
        throw Error(Tr::tr("You have no permission to read %1.").arg(facts.location));

    git::initialise();
    git::Repository repository;
    const int opened = git_repository_open_ext(repository.out(), qUtf8Printable(facts.location),
                                               GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr);
    if (opened != 0 && opened != GIT_ENOTFOUND)
        throw Error(Tr::tr("Cannot read the git repository %1: %2.").arg(facts.location, git::lastError()));
    if (opened == 0 && !(git_repository_head_unborn(repository) == 1 && listRefs(repository).isEmpty())) {
        readRepository(repository, ref, facts);
        return;
    }
    if (!ref.isEmpty() && ref != "HEAD") {
        throw Error(Tr::tr("%1 has no git history, so it has no ref %2. Leave the ref empty.")
                        .arg(facts.location, ref));
    }
    facts.kind = SourceFacts::Kind::Folder;
    readTree(FolderTree(facts.location), facts);
}

} // namespace

SourceFacts readSource(const QString &location, const QString &ref)
{
    SourceFacts facts;
    facts.location = location;
    facts.ref = ref;
    if (isGitUrl(location)) {
        if (!QFileInfo::exists(mirrorPath(location)))
            return facts;
        facts.location = mirrorPath(location);
    }
    try {
        readFolder(ref, facts);
    } catch (const Error &error) {
        facts.kind = SourceFacts::Kind::Unreadable;
        facts.problem = error.message();
    }
    return facts;
}

SourceFacts readPracticeSource()
{
    const QString root = ":/practice";
    SourceFacts facts;
    facts.kind = SourceFacts::Kind::Embedded;
    readTree(FolderTree(root), facts);
    QDirIterator files(root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = files.next().mid(root.size() + 1);
        const QString content = resourceText("practice/" + path);
        facts.embeddedFiles.append({path, content, content.startsWith("#!")});
    }
    std::ranges::sort(facts.embeddedFiles, {}, &PlanFile::path);
    return facts;
}

} // namespace tfb
