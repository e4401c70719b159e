#include "core/recipe/placement/folders.h"

#include "core/base/tr.h"

namespace tfb {

QStringList sharedFolders(const Inputs &inputs)
{
    const bool compiles = inputs.compiles();
    QStringList folders{resultsFolder(inputs)};
    if (compiles && inputs.answers.diskCache)
        folders << inputs.workspaceRoot + "/disk-cache";
    if (compiles && inputs.answers.repositoryCache)
        folders << inputs.workspaceRoot + "/repository-cache";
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
    return {"foreign-folder", Level::Stop, Tr::tr("Workspace"),
            Tr::tr("The build needs %1, but that holds files which the app did not make.").arg(folder),
            Tr::tr("Move those files, or choose another workspace folder.")};
}

} // namespace tfb
