#include "core/history/disk_use.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/base/paths.h"
#include "core/base/stopping.h"
#include "core/base/tr.h"
#include "core/history/run_profiles.h"
#include "core/history/source_copies.h"
#include "core/history/storage.h"
#include "core/journal/run_summary.h"
#include "core/runner/build_machine.h"

#include <QRegularExpression>

namespace tfb {
namespace {

using RunsById = QMap<QString, RunSummary>;

Answers placeAt(Answers machine, const QString &root)
{
    machine.workspaceRoot = root;
    return machine;
}

QStringList workspaceRootsOn(Host &host, const Answers &machine)
{
    QStringList typed{QString()};
    for (const RunsOfProfile &group : runsByProfile()) {
        if (group.answers.host == machine.host)
            typed << group.answers.workspaceRoot;
    }
    typed.removeDuplicates();
    QStringList roots;
    for (const QString &root : typed)
        roots << storageRoot(host, placeAt(machine, root));
    roots.removeDuplicates();
    return roots;
}

// A workspace's own name says little.
QString titleOfStored(const Stored &stored, const Answers &place, const RunsById &runs)
{
    const QString path = place.workspaceRoot + '/' + stored.name;
    QString title = stored.title();
    for (const RunSummary &run : runs) {
        if (run.workspace == path && run.host == place.host)
            title = Tr::tr("Workspace of the run “%1”").arg(run.nameOrTitle());
    }
    return title;
}

QList<DiskItem> storedItems(const Answers &place, const RunsById &runs)
{
    QList<DiskItem> items;
    for (const Stored &stored : listStorage(place))
        items.append({.kind = DiskItem::Kind::Stored,
                      .title = titleOfStored(stored, place, runs),
                      .description = stored.description(),
                      .path = place.workspaceRoot + '/' + stored.name,
                      .bytes = stored.bytes,
                      .lastUse = stored.lastUse,
                      .isBusy = stored.isBusy});
    return items;
}

DiskItem itemOfRun(const RunSummary &run)
{
    return {.kind = DiskItem::Kind::OfRun,
            .title = Tr::tr("The run “%1”, with its log").arg(run.nameOrTitle()),
            .description = Tr::tr("This folder holds the run's log, its settings and its copy of any wheel. "
                                  "If you delete it, the whole run is deleted, with its result."),
            .path = run.folder,
            .lastUse = QDateTime::fromMSecsSinceEpoch(run.createdAt),
            .isBusy = run.mayBeWorking,
            .runFolder = run.folder};
}

DiskItem itemOfResult(const QString &id, const RunsById &runs)
{
    DiskItem item;
    if (runs.contains(id)) {
        item = itemOfRun(runs[id]);
        item.title = Tr::tr("Result of the run “%1”").arg(runs[id].nameOrTitle());
        item.description = Tr::tr("This is what the run built or installed. If you delete it, you can no "
                                  "longer use it, and the whole run is deleted, with its log.");
    } else {
        item.title = Tr::tr("Result of the run “%1”").arg(id);
        item.description =
            Tr::tr("The run that made this result is not in this computer's history, so the app will not "
                   "delete the folder. If you no longer need it, delete it yourself.");
    }
    return item;
}

QList<DiskItem> resultItems(Host &host, const QString &root, const RunsById &runs)
{
    static const QRegularExpression line(R"((?m)^(?<bytes>\d+) (?<changed>\d+) (?<id>.+))");
    const QString folder = root + "/tfbuild-results";
    const Host::Output output =
        host.run(resourceText("host/result_sizes.sh"), {folder}, std::chrono::minutes(30));
    QList<DiskItem> items;
    for (const QRegularExpressionMatch &match : line.globalMatch(output.text)) {
        DiskItem item = itemOfResult(match.captured("id"), runs);
        item.path = folder + '/' + match.captured("id");
        item.bytes = match.captured("bytes").toLongLong();
        if (!item.lastUse.isValid())
            item.lastUse = QDateTime::fromSecsSinceEpoch(match.captured("changed").toLongLong());
        items << item;
    }
    return items;
}

// The other items' sizes leave these files out, and an installed TensorFlow is mostly made of them.
QList<DiskItem> sharedItems(Host &host, const QString &root, const QList<DiskItem> &items)
{
    QStringList folders;
    QDateTime lastUse;
    for (const DiskItem &item : items) {
        folders << item.path;
        lastUse = std::max(lastUse, item.lastUse);
    }
    if (folders.isEmpty())
        return {};
    const qint64 bytes =
        host.run(resourceText("host/shared_size.sh"), folders, std::chrono::minutes(30)).text.toLongLong();
    if (bytes == 0)
        return {};
    return {{.title = Tr::tr("Files that results and workspaces share"),
             .description = Tr::tr("Each of these files, such as those of TensorFlow itself, is stored only "
                                   "once. Its space is freed when you have deleted every result and "
                                   "workspace that uses it. Files that came from conda also stay in conda's "
                                   "cache of packages."),
             .path = root,
             .bytes = bytes,
             .lastUse = lastUse}};
}

// What is outside the workspace folders, and only on this machine.
QList<DiskItem> localItems(const RunsById &runs)
{
    QList<DiskItem> items;
    for (const RunSummary &run : runs)
        items << itemOfRun(run);
    const bool isAnyRunWorking = std::ranges::any_of(runs, &RunSummary::mayBeWorking);
    for (const SourceCopy &copy : listSourceCopies())
        items.append({.kind = DiskItem::Kind::Source,
                      .title = copy.url.isEmpty() ? Tr::tr("Downloaded source code")
                                                  : Tr::tr("Source code from %1").arg(copy.url),
                      .description = Tr::tr("This is the app's own copy of a git repository. If you delete "
                                            "it, it is downloaded again when a build needs it."),
                      .path = copy.folder,
                      .lastUse = copy.lastUpdate,
                      .isBusy = isAnyRunWorking});
    const QString managed = Tr::tr("The app manages these files itself.");
    for (const auto &[title, folder] : {std::pair(Tr::tr("The app's own log"), logFolder()),
                                        std::pair(Tr::tr("The app's temporary files"), scratchFolder())}) {
        if (bytesInFolder(folder) > 0)
            items.append({.title = title,
                          .description = managed,
                          .path = folder,
                          .lastUse = QFileInfo(folder).lastModified()});
    }
    for (DiskItem &item : items)
        item.bytes = bytesInFolder(item.path);
    return items;
}

} // namespace

QList<Answers> machinesUsed()
{
    QList<Answers> machines{Answers()};
    for (const RunsOfProfile &group : runsByProfile()) {
        if (std::ranges::count(machines, group.answers.host, &Answers::host) > 0)
            continue;
        Answers &machine = machines.emplace_back();
        machine.host = group.answers.host;
        machine.sshConfig = group.answers.sshConfig;
    }
    return machines;
}

DiskUse measureDiskUse(const Answers &machine)
{
    RunsById runs;
    for (const RunSummary &run : summariseRuns())
        runs[run.id] = run;
    DiskUse use;
    if (machine.host.isEmpty())
        use.items = localItems(runs);
    const std::unique_ptr<Host> host = openHost(machine);
    QStringList roots;
    use.problems << failureOf([&] { roots = workspaceRootsOn(*host, machine); });
    for (const QString &root : std::as_const(roots)) {
        throwIfStopRequested();
        use.problems << failureOf([&] {
            const QList<DiskItem> inRoot =
                storedItems(placeAt(machine, root), runs) + resultItems(*host, root, runs);
            use.items += inRoot + sharedItems(*host, root, inRoot);
        });
    }
    use.problems.removeAll(QString());
    use.problems.removeDuplicates();
    std::ranges::stable_sort(use.items, std::greater(), &DiskItem::bytes);
    return use;
}

void deleteDiskItem(const Answers &machine, const DiskItem &item)
{
    if (item.kind == DiskItem::Kind::Source)
        deleteSourceCopy(item.path);
    else if (item.kind == DiskItem::Kind::Stored)
        clearStorage(placeAt(machine, folderOf(item.path)), lastPartOf(item.path));
}

} // namespace tfb
