#include "core/recipe/placement/folders.h"

#include "core/base/tr.h"

#include <QDir>

namespace tfb {

QStringList sharedFolders(const Inputs &inputs)
{
    const bool compiles = inputs.compiles();
    QStringList folders{resultsFolder(inputs)};
    if (compiles && inputs.answers.diskCache)
        folders << inputs.workspaceRoot + "/disk-cache";
    if (compiles && inputs.answers.repositoryCache)
        folders << inputs.workspaceRoot + "/repository-cache";
    // Whoever builds outside the home folder is often short of space in it, by a quota that df does not show.
    const QString &home = inputs.host.home;
    if (!home.isEmpty() && !inputs.workspaceRoot.startsWith(QDir::cleanPath(home) + '/')
        && !inputs.onlyVerifies())
        folders << inputs.workspaceRoot + "/package-cache";
    return folders;
}

Checks foreignFolderChecks(const Inputs &inputs, const Setup &setup)
{
    QStringList foreign = QStringList{setup.workspace} + sharedFolders(inputs);
    foreign.removeIf([&](const QString &folder) { return !inputs.host.foreignFolders.contains(folder); });
    if (foreign.isEmpty())
        return {};
    return {foreignFolderStop(foreign.join(", "))};
}

Check foreignFolderStop(const QString &folder)
{
    return {
        "foreign-folder", Level::Stop, Tr::tr("Workspace"),
        Tr::tr("The build needs the folder %1, but that folder contains files which the app did not make.")
            .arg(folder),
        Tr::tr("Move those files, or choose another workspace folder.")};
}

} // namespace tfb
