#include "core/history/storage.h"

#include "core/base/files.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/journal/run_summary.h"
#include "core/probe/probe.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/inputs.h"
#include "core/runner/build_machine.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tfb {

QString Stored::title() const
{
    if (name == "disk-cache")
        return Tr::tr("Cache of compiled files");
    if (name == "repository-cache")
        return Tr::tr("Cache of Bazel's downloads");
    if (name == "package-cache")
        return Tr::tr("Cache of pip and conda packages");
    if (name == "tools")
        return Tr::tr("Bazel, built from source");
    if (name.startsWith("sent-"))
        return Tr::tr("Files sent from your computer (%1)").arg(name);
    return Tr::tr("Workspace %1").arg(name);
}

QString Stored::description() const
{
    if (name == "disk-cache")
        return Tr::tr("Builds share these compiled files. If you delete them, a build in a new workspace has "
                      "to compile everything.");
    if (name == "repository-cache")
        return Tr::tr(
            "Builds share these downloads. If you delete them, the next build downloads them again.");
    if (name == "package-cache")
        return Tr::tr("These are the packages that pip and conda have downloaded. If you delete them, they "
                      "are downloaded again when a build needs them.");
    if (name == "tools")
        return Tr::tr(
            "This Bazel was built from source. If you delete it, building it again takes an hour or two.");
    if (name.startsWith("sent-"))
        return Tr::tr("These files were sent from your computer. If you delete them, they are sent again "
                      "when a build needs them.");
    return Tr::tr("A workspace holds the files that make the next build of the same kind quick. If you "
                  "delete it, that build takes longer. Your results are kept.");
}

QJsonObject Stored::toJson() const
{
    return {{"name", name},
            {"size", bytes},
            {"last_use", lastUse.toUTC().toString(Qt::ISODate)},
            {"in_use", isBusy},
            {"description", description()}};
}

qint64 bytesInFolder(const QString &path)
{
    qint64 bytes = 0;
    for (QDirIterator walk(path, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
         walk.hasNext();) {
        throwIfStopRequested();
        bytes += walk.nextFileInfo().size();
    }
    return bytes;
}

QString storageRoot(Host &host, const Answers &answers)
{
    const bool needsHome = !answers.host.isEmpty() && !answers.workspaceRoot.startsWith('/');
    return workspaceRootFor(answers, needsHome ? probeHostWithoutTools(host, {}) : HostFacts());
}

static QList<Stored> visitStorage(const Answers &answers, const QString &toDelete)
{
    const std::unique_ptr<Host> host = openHost(answers);
    const QString root = storageRoot(*host, answers);
    QStringList spared;
    for (const RunSummary &run : toDelete.isEmpty() ? QList<RunSummary>() : summariseRuns()) {
        // Another machine has no sign of a run that is still sending its files there.
        if (run.state == State::Running && run.host == answers.host && run.workspace == root + '/' + toDelete)
            return {{.name = toDelete, .lastUse = {}, .isBusy = true}};
        spared << run.firstReleasePaths;
    }
    spared.removeDuplicates();
    const QStringList arguments = QStringList{root, toDelete} + spared;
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
            Tr::tr("There is no cache or workspace named \"%1\". The command \"tfbuild storage\" lists them.")
                .arg(name));
    if (entries.first().isBusy)
        throw Error(Tr::tr("A build is using %1. Wait for the build to end, or cancel it.").arg(name));
    return entries.first();
}

} // namespace tfb
