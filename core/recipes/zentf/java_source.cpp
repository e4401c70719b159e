#include "core/recipes/zentf/java_source.h"

#include "core/source/tree.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tfb::zentf {
namespace {

QString mavenVersionIn(const Tree &tree)
{
    QXmlStreamReader pom(tree.bytes("pom.xml"));
    pom.readNextStartElement();
    while (pom.readNextStartElement()) {
        if (pom.name() == u"version")
            return pom.readElementText().trimmed();
        pom.skipCurrentElement();
    }
    return {};
}

Version tensorFlowIn(const Tree &tree)
{
    static const QRegularExpression archive(
        R"(^[^#\n]*tensorflow/archive/(?:refs/tags/)?v(\d{1,3}\.\d{1,3}\.\d{1,3})\.(?:tar|zip))",
        QRegularExpression::MultilineOption);
    return Version::fromString(archive.match(tree.text(javaWorkspaceFile)).captured(1));
}

JavaRelease releaseIn(const Tree &tree, const QString &ref, const QString &commit)
{
    // It goes into commands and a pom.xml.
    static const QRegularExpression plain(R"(^\d[\w.-]{0,60}$)");
    const QString version = mavenVersionIn(tree);
    return {version, version.contains(plain) ? tensorFlowIn(tree) : Version(), ref, commit};
}

QList<JavaRelease> bestReleases(git_repository *repository)
{
    QList<JavaRelease> tags;
    const StringMap refs = listRefs(repository);
    for (auto ref = refs.begin(); ref != refs.end(); ++ref) {
        git::Object commit;
        if (ref->startsWith("refs/tags/") && findCommit(repository, *ref, commit))
            tags << releaseIn(CommitTree(commit), ref.key(), git_oid_tostr_s(git_object_id(commit)));
    }
    std::ranges::sort(tags, std::greater(), [](const JavaRelease &tag) {
        return std::tuple(Version::fromString(tag.version), !tag.version.contains('-'), tag.version);
    });

    QMap<Version, JavaRelease> best;
    for (const JavaRelease &tag : tags)
        best.insert(tag.tensorflow, best.value(tag.tensorflow, tag));
    // Some TensorFlow versions were used only between two releases.
    constexpr int deepest = 3000;
    QString revision = "HEAD";
    for (int depth = 0; depth < deepest; ++depth) {
        git::Object commit;
        if (!findCommit(repository, revision, commit))
            break;
        const QString id = git_oid_tostr_s(git_object_id(commit));
        if (const CommitTree tree(commit); !best.contains(tensorFlowIn(tree))) {
            const JavaRelease release = releaseIn(tree, id, id);
            best[release.tensorflow] = release;
        }
        revision = id + '^';
    }
    best.remove({});
    return best.values();
}

} // namespace

JavaSource readJavaSource(const QString &folder, const QString &ref)
{
    JavaSource source;
    source.location = folder;
    source.ref = ref;
    readCheckout(
        source, [&](const Tree &tree) { source.atRef = releaseIn(tree, source.ref, source.commit); },
        [&](git_repository *repository) { source.releases = bestReleases(repository); });
    if (source.kind == Checkout::Kind::Folder && !source.atRef.tensorflow.isNull())
        source.releases = {source.atRef};
    return source;
}

} // namespace tfb::zentf
