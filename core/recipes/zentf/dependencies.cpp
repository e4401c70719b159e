#include "core/recipes/zentf/dependencies.h"

#include <QRegularExpression>

namespace tfb::zentf {
namespace {

// The strings in each attribute of a call, however deeply they are nested.
using Attributes = QMap<QString, QStringList>;

QString pathOfLabel(QString label)
{
    return label.remove(0, label.indexOf("//") + 2).replace(':', '/');
}

Dependency dependencyFrom(const Attributes &call)
{
    // Mirrors come first; the last URL is the project's own.
    const QStringList urls = call["url"] + call["urls"];
    Dependency dependency{call["name"].value(0), urls.value(urls.size() - 1), call["sha256"].value(0),
                          call["strip_prefix"].value(0)};
    for (const QString &label : call["patch_file"] + call["patches"])
        dependency.patches.append(pathOfLabel(label));
    for (const QString &label : call["build_file"])
        dependency.addedFiles[pathOfLabel(label)] = "BUILD.bazel";
    const QStringList pairs = call["additional_build_files"];
    for (qsizetype i = 0; i + 1 < pairs.size(); i += 2)
        dependency.addedFiles[pathOfLabel(pairs[i])] = pairs[i + 1];
    return dependency;
}

} // namespace

QList<Dependency> parseDependencies(const QString &starlark)
{
    static const QRegularExpression token(R"re(#.*|"""[\s\S]*?"""|"(?<text>[^"\n]*)"|'(?<single>[^'\n]*)')re"
                                          R"(|(?<call>\b\w*http_archive\s*\()|\b(?<key>\w+)\s*=(?!=))"
                                          R"(|(?<open>[(\[{])|(?<close>[)\]}]))");
    // The name becomes a folder's and part of a flag.
    static const QRegularExpression validName(R"(^[A-Za-z][\w.-]*$)");
    QList<Dependency> dependencies;
    Attributes call;
    QString key;
    int depth = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(starlark)) {
        if (depth == 0) {
            depth = match.hasCaptured("call") ? 1 : 0;
            call.clear();
        } else if (match.hasCaptured("open") || match.hasCaptured("call")) {
            ++depth;
        } else if (match.hasCaptured("key") && depth == 1) {
            key = match.captured("key");
        } else if (match.hasCaptured("text") || match.hasCaptured("single")) {
            call[key].append(match.captured("text") + match.captured("single"));
        } else if (match.hasCaptured("close") && --depth == 0) {
            const Dependency dependency = dependencyFrom(call);
            if (dependency.name.contains(validName) && !dependency.url.isEmpty())
                dependencies.append(dependency);
        }
    }
    return dependencies;
}

} // namespace tfb::zentf
