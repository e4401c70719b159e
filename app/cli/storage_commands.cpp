#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/history/storage.h"
#include "core/runner/artifacts.h"

#include <QDir>

namespace tfb::cli {

int fetch(const Arguments &arguments)
{
    const RunFolder folder = findRun(operand(arguments));
    QList<Artifact> artifacts = readRun(folder).artifacts;
    if (artifacts.isEmpty())
        throw Error(Tr::tr("This run has no results to fetch."));
    const QString target =
        resolvePath(arguments.isSet("output") ? arguments.value("output") : ".", QDir::currentPath());
    for (Artifact &artifact : artifacts) {
        artifact.path = fetchArtifact(folder, artifact, target);
        if (!arguments.isSet("json"))
            print(QString(artifact.sha256 + "  " + artifact.path).trimmed());
    }
    if (arguments.isSet("json"))
        printJson({{"artifacts", toJsonArray(artifacts)}});
    return Fine;
}

int storage(const Arguments &arguments)
{
    const QList<Stored> entries = listStorage(answersFrom(arguments));
    QStringList lines;
    for (const Stored &entry : entries) {
        lines << QLocale().formattedDataSize(entry.bytes, 1).rightJustified(10) + "  "
                     + entry.name.leftJustified(28)
                     + (entry.isBusy ? Tr::tr("In use") : entry.lastUse.date().toString(Qt::ISODate));
    }
    if (arguments.isSet("json"))
        printJson({{"storage", toJsonArray(entries)}});
    else
        print(lines.isEmpty() ? Tr::tr("There are no caches or workspaces.")
                              : lines.join('\n') + "\n\n"
                                    + Tr::tr("To delete a cache or workspace: %1").arg("tfbuild clear NAME"));
    return Fine;
}

int clear(const Arguments &arguments)
{
    const Stored cleared = clearStorage(answersFrom(arguments), operand(arguments));
    if (arguments.isSet("json"))
        printJson({{"name", cleared.name}, {"freed", cleared.bytes}});
    else
        print(Tr::tr("Deleted %1, which freed %2.")
                  .arg(cleared.name, QLocale().formattedDataSize(cleared.bytes, 1)));
    return Fine;
}

} // namespace tfb::cli
