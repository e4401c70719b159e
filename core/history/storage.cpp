#include "core/history/storage.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/journal/result_state.h"
#include "core/journal/run_folder.h"
#include "core/probe/probe.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/inputs.h"
#include "core/runner/build_machine.h"

#include <QRegularExpression>

namespace tfb {

QString Stored::description() const
{
    if (name == "disk-cache")
        return Tr::tr("Compiled files that builds share. Without them, a new workspace compiles everything.");
    if (name == "repository-cache")
        return Tr::tr("Downloads that builds share. Without them, they are downloaded again.");
    if (name == "package-cache")
        return Tr::tr("What pip and conda have downloaded. Without it, they download it again.");
    if (name == "tools")
        return Tr::tr("Bazel, built from source. Building it again takes an hour or two.");
    if (name.startsWith("sent-"))
        return Tr::tr("Files sent from your machine. They are sent again when needed.");
    return Tr::tr("A workspace, with what makes the next build quick. Results stay when it is deleted.");
}

QJsonObject Stored::toJson() const
{
    return {{"name", name},
            {"size", bytes},
            {"last_use", lastUse.toUTC().toString(Qt::ISODate)},
            {"in_use", isBusy},
            {"description", description()}};
}

static QList<Stored> visitStorage(const Answers &answers, const QString &toDelete)
{
    const std::unique_ptr<Host> host = openHost(answers);
    const QString root =
        workspaceRootFor(answers, answers.host.isEmpty() ? HostFacts() : probeHostWithoutTools(*host, {}));
    QStringList arguments{root, toDelete};
    for (const RunFolder &folder : toDelete.isEmpty() ? QList<RunFolder>() : listRuns())
        arguments << firstReleasePaths(readRun(folder));
    const Host::Output output = host->run(ownershipFunctions() + resourceText("host/storage.sh"), arguments,
                                          std::chrono::minutes(30));
    if (!output.succeeded)
        throw Error(Tr::tr("Cannot write in %1. Check its permissions.").arg(root));
    QList<Stored> entries;
    static const QRegularExpression line(R"((?m)^(?<bytes>-?\d+) (?<used>\d*) (?<state>\w+) (?<name>.+))");
    for (const QRegularExpressionMatch &match : line.globalMatch(output.text)) {
        entries.append({.name = match.captured("name"),
                        .bytes = match.captured("bytes").toLongLong(),
                        .lastUse = QDateTime::fromSecsSinceEpoch(match.captured("used").toLongLong()),
                        .isBusy = match.captured("state") == "busy"});
    }
    std::ranges::sort(entries, std::greater(), &Stored::bytes);
    return entries;
}

QList<Stored> listStorage(const Answers &answers)
{
    return visitStorage(answers, {});
}

Stored clearStorage(const Answers &answers, const QString &name)
{
    const QList<Stored> entries = name.isEmpty() ? QList<Stored>() : visitStorage(answers, name);
    if (entries.isEmpty())
        throw Error(
            Tr::tr("There is no cache or workspace named \"%1\". \"tfbuild storage\" lists them.").arg(name));
    if (entries.first().isBusy)
        throw Error(Tr::tr("A build is using %1. Wait for it, or cancel it.").arg(name));
    return entries.first();
}

} // namespace tfb
