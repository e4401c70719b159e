#include "core/recipes/cuda/tables.h"

#include "core/recipe/kit/table_reading.h"

namespace tfb::cuda {
namespace {

void readReleases(TableNode table, Tables &into)
{
    QList<Version> toolkits;
    QList<Version> cudnns;
    forEachEntry(table, [&](const QString &name, TableNode row) {
        into.releases[Version::fromString(name)] = {versionOf(row["default_toolkit"]),
                                                    toolkits += versionsOf(row["toolkits"]),
                                                    cudnns += versionsOf(row["cudnns"]),
                                                    textOf(row["nvcc_with_clang"]),
                                                    row["highest_capability"].value_or(INT_MAX),
                                                    row["downloads_clang"].value_or(false),
                                                    textsOf(row["llvm_versions"]),
                                                    textOf(row["stock"]),
                                                    row["stock_reaches_blackwell"].value_or(false)};
    });
}

Tables::Capability capabilityFrom(TableNode row)
{
    Tables::Capability capability{textOf(row["family"]),
                                  {},
                                  versionOf(row["until"]),
                                  row["driver"].value_or(0),
                                  versionOf(row["cudnn"])};
    for (const QString &suffix : QStringList{"", "a", "f"}) {
        if (const TableNode first = suffix.isEmpty() ? row : row[suffix.toStdString()])
            capability.first[suffix] = {versionOf(first["cuda"]), first["clang"].value_or(0)};
    }
    return capability;
}

Tables load()
{
    const toml::table file = resourceTable("tables/cuda.toml");
    Tables loaded;
    for (const toml::node &number : *file["broad_capabilities"].as_array())
        loaded.broadCapabilities.append(number.value_or(0));
    loaded.gridToolkits = versionsOf(file["grid_toolkits"]);
    loaded.newestClang = file["newest_clang"].value_or(0);
    loaded.condaNvccs = versionsOf(file["conda_nvccs"]);
    loaded.container = textOf(file["container"]);
    readReleases(file["release"], loaded);
    for (const toml::node &entry : *file["report"].as_array()) {
        const TableNode row(entry);
        loaded.reports.append({versionOf(row["tensorflow"]), versionOf(row["toolkit"]),
                               versionOf(row["from"]),
                               textOf(row["standing"]) == "broken" ? Standing::Broken : Standing::Reported,
                               row["patched"].value_or(false), textOf(row["reason"]), textOf(row["source"])});
    }
    forEachEntry(file["toolkit"], [&](const QString &name, TableNode row) {
        loaded.toolkits[Version::fromString(name)] = {
            row["driver"].value_or(0),      row["least_driver"].value_or(0), row["gcc"].value_or(0),
            row["clang"].value_or(0),       versionOf(row["cudnn"]),         versionOf(row["least_cudnn"]),
            row["device_clang"].value_or(0)};
    });
    forEachEntry(file["capability"], [&](const QString &number, TableNode row) {
        loaded.capabilities[number.toInt()] = capabilityFrom(row);
    });
    forEachEntry(file["cards"], [&](const QString &number, TableNode names) {
        for (const QString &name : textsOf(names))
            loaded.cards[name] = number.toInt();
    });
    return loaded;
}

} // namespace

const Tables &tables()
{
    static const Tables loaded = load();
    return loaded;
}

} // namespace tfb::cuda
