#include "core/recipe/inputs.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/recipe/kit/tool_tables.h"
#include "core/recipe/setup.h"
#include "core/recipes/power9/recipe.h"
#include "core/recipes/zentf/source_reader.h"
#include "core/recipes/zentf/tables.h"

#include <QDir>

namespace tfb {

static JavaSource gatherJava(const Answers &answers, const OfflineFolder &offline)
{
    const QString mirror = offline.mirrorOf(zentf::tables().javaUpstream);
    const QString folder =
        answers.javaSource.isEmpty() && !mirror.isEmpty() ? offline.pathOf(mirror) : answers.javaSource;
    return !answers.wants("java") || folder.isEmpty() || isGitUrl(folder)
               ? JavaSource()
               : readJavaSource(folder, answers.javaRef);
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

QString Inputs::sourceDigest() const
{
    QString contents = checkout().digest;
    for (const UserPatch &patch : patches)
        contents += patch.diff;
    return contents.isEmpty() ? QString() : shortHash(contents);
}

bool needsMirror(const Answers &answers)
{
    return answers.recipe == "zentf" && answers.fromSource() && isGitUrl(sourceLocation(answers));
}

QString sourceLocation(const Answers &answers)
{
    if (!answers.source.isEmpty() || answers.practice)
        return answers.source;
    return answers.recipe == "zentf" ? zentf::tables().upstream : toolTables().tensorFlowUpstream;
}

Inputs gatherInputs(const Answers &answers, const HostFacts &host)
{
    Inputs inputs;
    inputs.answers = answers;
    inputs.host = host;
    inputs.workspaceRoot = workspaceRootFor(answers, host);
    inputs.offline = readOfflineFolder(answers.offlineSources);
    inputs.java = gatherJava(answers, inputs.offline);
    if (!answers.model.isEmpty())
        inputs.model = readGraphFile(inputs.answers.model = modelPath(answers.model));
    if (!answers.fromSource())
        return inputs;

    if (answers.recipe == "power9")
        std::ranges::transform(answers.patches, std::back_inserter(inputs.patches), readUserPatch);
    QString location = sourceLocation(answers);
    if (const QString mirror = inputs.offline.mirrorOf(location); isGitUrl(location) && !mirror.isEmpty())
        location = inputs.offline.pathOf(mirror);
    if (answers.recipe == "zentf")
        inputs.source = location.isEmpty() ? readPracticeSource() : readSource(location, answers.ref);
    else if (location.isEmpty())
        inputs.tensorflow = answers.recipe == "power9" ? power9::standIn() : readStandIn(answers.recipe);
    else
        inputs.tensorflow = readTensorFlowSource(location, answers.ref, releaseTag(answers));
    return inputs;
}

} // namespace tfb
