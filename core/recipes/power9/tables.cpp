#include "core/recipes/power9/tables.h"

#include "core/recipe/kit/table_reading.h"

namespace tfb::power9 {

static QMap<QString, Stub::NamesByKind> namesIn(TableNode table)
{
    QMap<QString, Stub::NamesByKind> names;
    forEachEntry(table, [&](const QString &place, TableNode kinds) {
        forEachEntry(kinds, [&](const QString &kind, TableNode list) { names[place][kind] = textsOf(list); });
    });
    return names;
}

const Tables &tables()
{
    static const Tables loaded = [] {
        const toml::table file = resourceTable("tables/power9.toml");
        Tables read{versionOf(file["tensorflow"]),
                    versionOf(file["python"]),
                    versionOf(file["bazel"]),
                    textsOf(file["requirements"]),
                    textOf(file["keras"]),
                    mapOf(file["published"]),
                    {}};
        forEachEntry(file["stub"], [&](const QString &name, TableNode row) {
            Stub stub{textsOf(row["repositories"]), textOf(row["added"]), namesIn(row["packages"]),
                      namesIn(row["starlark"]),     mapOf(row["files"]),  mapOf(row["links"])};
            for (const QString &package : textsOf(row["python_packages"]))
                stub.packages[package]["py_library"] = QStringList{package, "pkg"};
            read.stubs[name] = stub;
        });
        return read;
    }();
    return loaded;
}

} // namespace tfb::power9
