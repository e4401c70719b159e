#include "core/recipes/tables.h"

#include "core/model/toml.h"

namespace tfb {
namespace {

using Node = toml::node_view<const toml::node>;

Version versionOf(Node node)
{
    return Version::fromString(textOf(node));
}

QList<Version> versionsOf(Node node)
{
    QList<Version> versions;
    for (const QString &text : textsOf(node))
        versions.append(Version::fromString(text));
    return versions;
}

template<typename Visit>
void forEachEntry(Node table, Visit visit)
{
    for (const auto &entry : *table.as_table())
        visit(QString::fromStdString(std::string(entry.first.str())), Node(entry.second));
}

StringMap mapOf(Node table)
{
    StringMap map;
    forEachEntry(table, [&](const QString &key, Node value) { map[key] = textOf(value); });
    return map;
}

ZentfTables load()
{
    const toml::table file = resourceTable("tables/zentf.toml");
    ZentfTables tables;
    tables.upstream = textOf(file["upstream"]);
    tables.support = {versionsOf(file["configs"]),
                      std::pair(versionOf(file["range"][0]), versionOf(file["range"][1]))};
    tables.pythons = versionsOf(file["pythons"]);
    tables.defaultPython = versionOf(file["default_python"]);
    tables.minimumGcc = versionOf(file["minimum_gcc"]);
    tables.condaGcc = textOf(file["conda_gcc"]);
    tables.lastPythonWithNumpyWheel = versionOf(file["last_python_with_numpy_wheel"]);
    tables.publishedFor = versionsOf(file["published"]["tensorflow"]);
    tables.publishedGlibc = versionOf(file["published"]["glibc"]);
    forEachEntry(file["tensorflow"], [&](const QString &name, Node row) {
        tables.releases[Version::fromString(name)] = {versionOf(row["first"]), versionOf(row["last_python"]),
                                                      versionOf(row["glibc"]), versionOf(row["bazel"])};
    });
    tables.bazelReleases = textOf(file["bazel"]["releases"]);
    tables.condaBazels = versionsOf(file["bazel"]["conda_versions"]);

    const Node offline = file["offline"];
    tables.backend = textOf(offline["backend"]);
    tables.backendPins = textOf(offline["backend_pins"]);
    tables.backendCloneFolder = textOf(offline["backend_clone_folder"]);
    tables.minimumCmake = versionOf(offline["minimum_cmake"]);
    tables.rarelyNeeded = textsOf(offline["rarely_needed"]);
    tables.clones = mapOf(offline["clones"]);
    tables.submodules = mapOf(offline["submodules"]);
    forEachEntry(offline["indirect"], [&](const QString &config, Node urls) {
        tables.indirect[Version::fromString(config)] = mapOf(urls);
    });

    const Node java = file["java"];
    tables.javaUpstream = textOf(java["upstream"]);
    tables.minimumMaven = versionOf(java["minimum_maven"]);
    tables.minimumJdk = versionOf(java["minimum_jdk"]);
    tables.javaGlibc = versionOf(java["minimum_glibc"]);
    forEachEntry(java["releases"], [&](const QString &tensorflow, Node row) {
        tables.javaReleases.append({textOf(row["version"]),
                                    Version::fromString(tensorflow),
                                    textOf(row["ref"]),
                                    {},
                                    row["published"].value_or(false)});
    });
    forEachEntry(file["tuning"], [&](const QString &name, Node row) { tables.tuning[name] = mapOf(row); });
    return tables;
}

} // namespace

const ZentfTables &zentfTables()
{
    static const ZentfTables tables = load();
    return tables;
}

} // namespace tfb
