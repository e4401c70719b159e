#include "core/recipes/inputs.h"

#include "core/model/paths.h"
#include "core/recipes/tables.h"
#include "core/source/source_reader.h"

namespace tfb {

QStringList chosenInterfaces(const Answers &answers)
{
    QStringList interfaces{"python", "cpp", "java"};
    interfaces.removeIf([&](const QString &interface) { return !answers.wants(interface); });
    return interfaces;
}

QStringList packagedInterfaces(const Answers &answers)
{
    QStringList interfaces = chosenInterfaces(answers);
    interfaces.removeAll("python");
    return interfaces;
}

QString interfaceName(const QString &interface)
{
    return StringMap{{"python", "Python"}, {"cpp", "C++"}, {"java", "Java"}}[interface];
}

static JavaSource gatherJava(const Answers &answers, const OfflineFolder &offline)
{
    const QString mirror = offline.mirrorOf(zentfTables().javaUpstream);
    const QString folder =
        answers.javaSource.isEmpty() && !mirror.isEmpty() ? offline.pathOf(mirror) : answers.javaSource;
    return !answers.wants("java") || folder.isEmpty() || isGitUrl(folder)
               ? JavaSource()
               : readJavaSource(folder, answers.javaRef);
}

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
    inputs.java = gatherJava(answers, inputs.offline);
    if (!answers.model.isEmpty())
        inputs.model = readGraphFile(answers.model);
    if (!needsSource(answers))
        return inputs;

    QString location = sourceLocation(answers);
    if (const QString mirror = inputs.offline.mirrorOf(location); isGitUrl(location) && !mirror.isEmpty())
        location = inputs.offline.pathOf(mirror);
    inputs.source = location.isEmpty() ? readPracticeSource() : readSource(location, answers.ref);
    return inputs;
}

} // namespace tfb
