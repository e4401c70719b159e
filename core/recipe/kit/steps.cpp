#include "core/recipe/kit/steps.h"

#include "core/base/files.h"
#include "core/base/parts.h"
#include "core/recipe/kit/inline_script.h"

namespace tfb {

// Bazel rebuilds everything when PATH changes, so it holds only the folders of the tools in use,
// and is the same from a terminal as from a desktop launcher.
static QString searchPath(const Inputs &inputs, const Setup &setup)
{
    const QStringList standard{"/usr/local/bin", "/usr/bin", "/bin"};
    QStringList folders;
    for (const QString &tool : setup.tools)
        folders.append(folderOf(inputs.host.tool(tool).path));
    if (inputs.answers.fromSource())
        folders.append(folderOf(setup.bazel.program));
    folders.removeIf([&](const QString &folder) { return folder.isEmpty() || standard.contains(folder); });
    folders.removeDuplicates();
    return (QStringList{setup.environment + "/bin"} + folders + standard).join(':');
}

Step basicStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QStringList &argv)
{
    StringMap env{{"LC_ALL", "C.UTF-8"}, {"PYTHONUNBUFFERED", "1"}};
    if (!inputs.onlyVerifies())
        env.insert({{"PATH", searchPath(inputs, setup)}, {"PYTHONNOUSERSITE", "1"}});
    return {id,
            title,
            {.argv = argv,
             .env = env,
             .cwd = setup.workspace,
             .downloads = false,
             .passedOn = inputs.answers.passedVariables}};
}

Step hostScriptStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QString &script, const QStringList &arguments)
{
    const QString path = setup.inWorkspace("helpers/" + script);
    Step step = basicStep(inputs, setup, id, title, QStringList{"bash", path} + arguments);
    step.files = {{path, resourceText("host/" + script)}};
    return step;
}

QStringList inEmptyFolder(const QString &folder, const QStringList &argv)
{
    return inlineScript("in_empty_folder", {folder}) + argv;
}

Step helperStep(const Inputs &inputs, const Setup &setup, const QStringList &helpers,
                const QStringList &arguments)
{
    const QString python = inputs.existingPython.isEmpty() ? setup.pythonProgram() : inputs.existingPython;
    Step step = basicStep(inputs, setup, {}, {},
                          QStringList{python, setup.inWorkspace("helpers/" + helpers.first())} + arguments);
    for (const QString &helper : helpers)
        step.files.append({setup.inWorkspace("helpers/" + helper), resourceText("helpers/" + helper)});
    return step;
}

Step linkOrCopyStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QStringList &paths, const QString &folder)
{
    return basicStep(inputs, setup, id, title, inlineScript("link_or_copy", {folder}) + paths);
}

Evidence claim(const QString &id, const QString &title, const QString &problem, const QString &advice)
{
    return {id, title, "^PASS " + id + ": (.*)", "^FAIL " + id + ": (.*)", problem, advice};
}

QStringList assignments(const StringMap &variables)
{
    QStringList words;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        words << variable.key() + '=' + variable.value();
    return words;
}

QString programOf(const Inputs &inputs, const QString &tool)
{
    const QString path = inputs.host.tool(tool).path;
    return path.isEmpty() ? tool : path;
}

QString prefixOf(const QString &program)
{
    return folderOf(folderOf(program));
}

QString versionPattern(const Version &version)
{
    return version.toString().replace('.', "\\.");
}

QString provenPython(const Inputs &inputs, const Setup &setup)
{
    return inputs.existingPython.isEmpty() ? setup.result + "/env/bin/python" : inputs.existingPython;
}

} // namespace tfb
