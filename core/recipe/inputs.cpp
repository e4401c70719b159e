#include "core/recipe/inputs.h"

#include "core/base/paths.h"
#include "core/base/text.h"

#include <QDir>

namespace tfb {

QString Sources::digest() const
{
    const QString contents = checkout.digest + usersChanges;
    return contents.isEmpty() ? QString() : shortHash(contents);
}

QString workspaceRootFor(const Answers &answers, const HostFacts &host)
{
    if (!answers.workspaceRoot.isEmpty())
        return resolveAtHome(answers.workspaceRoot, host.home.isEmpty() ? QDir::homePath() : host.home);
    return answers.host.isEmpty() || host.defaultWorkspaceRoot.isEmpty()
               ? workspacesFolder()
               : QDir::cleanPath(host.defaultWorkspaceRoot);
}

QString resultsFolder(const Inputs &inputs)
{
    return inputs.workspaceRoot + "/tfbuild-results";
}

} // namespace tfb
