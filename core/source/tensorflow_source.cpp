#include "core/source/tensorflow_source.h"

#include "core/base/parts.h"
#include "core/base/paths.h"
#include "core/source/tree.h"

#include <QFile>
#include <QRegularExpression>

namespace tfb {
namespace {

// host/describe_source.sh reads the same of a source that only the build machine has.
Version versionIn(const Tree &tree)
{
    static const QRegularExpression assignment(R"(^(?:TF_)?VERSION = "([\d.]+))",
                                               QRegularExpression::MultilineOption);
    const QString text =
        tree.text("tensorflow/tf_version.bzl") + '\n' + tree.text("tensorflow/tensorflow.bzl");
    return Version::fromString(assignment.match(text).captured(1));
}

QList<Version> keysOf(const QString &starlark, const QString &dictionary)
{
    static const QRegularExpression key(R"re(["'](\d[\d.]*)["']\s*:)re");
    const QRegularExpression body('^' + dictionary + " = \\{([^}]*)", QRegularExpression::MultilineOption);
    const QString entries = body.match(starlark).captured(1);
    QList<Version> versions;
    for (const QRegularExpressionMatch &match : key.globalMatch(entries))
        versions.append(Version::fromString(match.captured(1)));
    std::ranges::sort(versions, std::less<>());
    return versions;
}

void readFacts(const Tree &tree, TensorFlowSource &source)
{
    const QString permitted = tree.text("third_party/gpus/cuda/hermetic/cuda_redist_versions.bzl");
    source.hasConfigure = !tree.bytes("configure.py").isEmpty();
    source.version = versionIn(tree);
    source.bazel = findVersion(firstLineOf(tree.text(".bazelversion")));
    source.toolkits = keysOf(permitted, "CUDA_REDIST_JSON_DICT");
    source.cudnns = keysOf(permitted, "CUDNN_REDIST_JSON_DICT");
    for (const char *name : {"configure.py", ".bazelrc"})
        source.settings[name] = tree.text(name);
}

StringMap settingsAt(git_repository *repository, const QString &revision)
{
    git::Object commit;
    TensorFlowSource source;
    if (findCommit(repository, revision, commit))
        readFacts(CommitTree(commit), source);
    return source.settings;
}

QStringList editedSinceCommit(git_repository *repository, const QString &folder)
{
    const StringMap committed = settingsAt(repository, "HEAD");
    QStringList names = committed.keys();
    names.removeIf([&](const QString &name) {
        QFile file(folder + '/' + name);
        return !file.open(QIODevice::ReadOnly)
               || QString::fromUtf8(file.read(1 << 20)).remove('\r') == committed[name];
    });
    return names;
}

} // namespace

TensorFlowSource readTensorFlowSource(const QString &location, const QString &ref, const QString &tag)
{
    TensorFlowSource source;
    source.location = location;
    source.ref = ref;
    if (isGitUrl(location)) {
        source.ref = ref.isEmpty() ? tag : ref;
        return source;
    }
    StringMap released;
    readCheckout(
        source, [&](const Tree &tree) { readFacts(tree, source); },
        [&](git_repository *repository) {
            released = settingsAt(repository, "refs/tags/" + tag);
            if (ref.isEmpty() && !released.isEmpty())
                source.ref = tag;
            source.editedInFolder = editedSinceCommit(repository, location);
        });
    for (auto file = released.cbegin(); file != released.cend() && source.isRead(); ++file) {
        if (source.settings[file.key()] != file.value())
            source.editedInHistory.append(file.key());
    }
    return source;
}

TensorFlowSource readStandIn(const QString &name)
{
    TensorFlowSource source;
    readEmbedded(source, "stand-ins/common", [](const Tree &) {});
    readEmbedded(source, "stand-ins/" + name, [&](const Tree &tree) { readFacts(tree, source); });
    return source;
}

QList<PlanFile> readStandInFiles(const QString &name)
{
    Checkout checkout;
    readEmbedded(checkout, "stand-ins/" + name, [](const Tree &) {});
    return checkout.embeddedFiles;
}

} // namespace tfb
