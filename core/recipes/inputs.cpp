#include "core/recipes/inputs.h"

#include "core/model/paths.h"
#include "core/recipes/tables.h"
#include "core/source/source_reader.h"

namespace tfb {

QString workspaceRootFor(const Answers &answers)
{
    return answers.workspaceRoot.isEmpty() ? workspacesFolder() : answers.workspaceRoot;
}

bool needsSource(const Answers &answers)
{
    return answers.recipe == "zentf" && answers.fromSource();
}

QString sourceLocation(const Answers &answers)
{
    return answers.source.isEmpty() && !answers.practice ? zentfTables().upstream : answers.source;
}

Inputs gatherInputs(const Answers &answers, const HostFacts &host)
{
    Inputs inputs;
    inputs.answers = answers;
    inputs.host = host;
    inputs.workspaceRoot = workspaceRootFor(answers);
    inputs.offline = readOfflineFolder(answers.offlineSources);
    if (!needsSource(answers))
        return inputs;

    QString location = sourceLocation(answers);
    if (const QString mirror = inputs.offline.mirrorOf(location); isGitUrl(location) && !mirror.isEmpty())
        location = inputs.offline.pathOf(mirror);
    inputs.source = location.isEmpty() ? readPracticeSource() : readSource(location, answers.ref);
    return inputs;
}

} // namespace tfb
