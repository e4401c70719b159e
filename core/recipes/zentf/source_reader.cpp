#include "core/recipes/zentf/source_reader.h"

#include "core/recipes/zentf/dependencies.h"
#include "core/source/tree.h"

#include <QRegularExpression>

namespace tfb::zentf {
namespace {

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
    for (const char *path : {cppSetupScript, environmentScript, cppExample, wideDeepExample}) {
        if (tree.bytes(path).isEmpty())
            facts.lacking.append(path);
    }
    for (const Version &config : facts.support.configs) {
        facts.dependencies[config] =
            parseDependencies(tree.text("version_configs/tf_" + config.toString() + "/workspace.bzl"));
    }
}

void readEveryRef(git_repository *repository, SourceFacts &facts)
{
    const StringMap refs = listRefs(repository);
    for (auto entry = refs.begin(); entry != refs.end(); ++entry) {
        git::Object commit;
        if (findCommit(repository, entry.value(), commit))
            facts.refs[entry.key()] = supportIn(CommitTree(commit));
    }
}

} // namespace

SourceFacts readSource(const QString &location, const QString &ref)
{
    SourceFacts facts;
    facts.location = location;
    facts.ref = ref;
    readCheckout(
        facts, [&](const Tree &tree) { readTree(tree, facts); },
        [&](git_repository *repository) { readEveryRef(repository, facts); });
    return facts;
}

SourceFacts readPracticeSource()
{
    SourceFacts facts;
    readEmbedded(facts, "stand-ins/bazel-rules", [](const Tree &) {});
    readEmbedded(facts, "practice", [&](const Tree &tree) { readTree(tree, facts); });
    return facts;
}

} // namespace tfb::zentf
