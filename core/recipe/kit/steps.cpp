#include "core/recipe/kit/steps.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/recipe/kit/bootstrap.h"
#include "core/recipe/placement/caches.h"

#include <QRegularExpression>

namespace tfb {

// Bazel rebuilds everything when PATH changes, so it holds only the folders of the tools in use,
// and is the same from a terminal as from a desktop launcher.
static QString searchPath(const Inputs &inputs, const Setup &setup)
{
    const QStringList standard{"/usr/local/bin", "/usr/bin", "/bin"};
    QStringList folders;
    for (const QString &tool : setup.tools)
        folders.append(inputs.host.tool(tool).path.section('/', 0, -2));
    if (inputs.answers.fromSource())
        folders.append(setup.bazel.program.section('/', 0, -2));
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
    return {id, title, {argv, env, setup.workspace, false, inputs.answers.passedVariables}};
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
    return QStringList{"bash", "-c", R"(rm -rf -- "$1" && exec "${@:2}")", "-", folder} + argv;
}

// Those that a flag such as --action_env=NAME takes from Bazel's environment.
static QStringList variablesNamedIn(const QStringList &flags)
{
    static const QRegularExpression naming(R"(--\w+_env[= ](\w+)(?= |$))");
    QStringList names;
    for (const QRegularExpressionMatch &match : naming.globalMatch(flags.join(' ')))
        names << match.captured(1);
    return names;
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

Step bazelStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QStringList &arguments)
{
    const BazelChoice &bazel = setup.bazel;
    const bool ownConda = bazel.from == BazelChoice::From::Conda;
    const bool usersConda = bazel.from == BazelChoice::From::Path && !inputs.host.bazelInstallBase.isEmpty();
    // conda-forge's Bazel works only from the install base inside its package.
    QStringList argv{
        bazel.program, "--output_base=" + setup.outputBase(),
        "--output_user_root="
            + (ownConda ? prefixOf(bazel.program) + "/share/bazel" : setup.inWorkspace("bazel"))};
    if (usersConda)
        argv << "--install_base=" + inputs.host.bazelInstallBase;

    // A server would outlive its Slurm job, or be looked for on the wrong node.
    if (inputs.answers.usesSlurm())
        argv << "--batch";
    Step step = basicStep(inputs, setup, id, title, argv + arguments);
    if (arguments.value(0) == "build") {
        step = hostScriptStep(inputs, setup, id, title, "with_compiler.sh",
                              QStringList(setup.compilers) << "--" << argv << arguments);
        step.files << credentialHelper(inputs, setup);
        step.command.downloads = true;
        step.command.passedOn << variablesNamedIn(arguments);
    }
    if (id == "compile")
        step.yields = {{"actions", "^INFO: ([0-9]+ process.*)"},
                       {"gcc", R"(^Compiler: \S*gcc\S* \(.*\) ([0-9.]+))"}};
    step.command.cwd = setup.sourceCopy();
    StringMap &env = step.command.env;
    if (ownConda || usersConda)
        env["JAVA_HOME"] = prefixOf(bazel.program) + "/lib/jvm";
    else if (bazel.from == BazelChoice::From::Source)
        env["JAVA_HOME"] = bootstrapJavaHome(inputs, setup);
    return step;
}

Step condaStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QString &prefix, const QStringList &packages)
{
    const QStringList create{programOf(inputs, setup.conda),
                             "create",
                             "--yes",
                             "--prefix",
                             prefix,
                             "--override-channels",
                             "--channel",
                             condaChannel(inputs)};
    Step step = basicStep(inputs, setup, id, title, inEmptyFolder(prefix, create + packages));
    step.command.downloads = true;
    step.stamp = {prefix + "/.tfbuild-stamp", packages.join(' ')};
    step.writesStamp = true;
    return step;
}

QList<Step> copySourceSteps(const Inputs &inputs, const Setup &setup, const Checkout &source,
                            const QString &copy)
{
    const auto step = [&](const QString &id, const QString &title, const QStringList &argv) {
        return basicStep(inputs, setup, id, title, argv);
    };
    Step clear = step("clear-source", Tr::tr("Remove the last copy of the source"), {"rm", "-rf", copy});

    if (source.kind == Checkout::Kind::Embedded) {
        Step write = step("copy-source", Tr::tr("Write the practice workspace"), {"ls", "-A", copy});
        for (const PlanFile &file : source.embeddedFiles)
            write.files.append({copy + '/' + file.path, file.content, file.executable});
        return {clear, write};
    }
    if (source.kind == Checkout::Kind::Folder) {
        // A resume then copies it again if a file has changed.
        if (!source.digest.isEmpty())
            clear.command.env["TFBUILD_SOURCE"] = source.digest;
        return {clear,
                step("copy-source", Tr::tr("Copy the source"), {"cp", "-R", source.location + "/.", copy}),
                step("unlock-source", Tr::tr("Make the copy writable"), {"chmod", "-R", "u+w", copy})};
    }
    const QString revision = !source.commit.isEmpty() ? source.commit
                             : source.ref.isEmpty()   ? "HEAD"
                                                      : source.ref;
    QStringList fetch{"git", "-C", copy, "-c", "protocol.version=2", "fetch", "--depth=1"};
    if (source.isRead())
        fetch << "--upload-pack=git -c safe.directory=\\* upload-pack"; // It may belong to a colleague.
    Step fetchCommit =
        step("copy-source", Tr::tr("Copy the source"), fetch << "--" << source.location << revision);
    fetchCommit.command.downloads = true;
    return {step("init-source", Tr::tr("Prepare a copy of the source"), {"git", "init", "--quiet", copy}),
            fetchCommit,
            step("check-out", Tr::tr("Check out the ref"),
                 // A user's autocrlf setting would break the source's scripts.
                 {"git", "-C", copy, "-c", "core.autocrlf=false", "checkout", "--force", "--detach",
                  source.isRead() ? revision : "FETCH_HEAD"}),
            // Such as the files that a patch added, which the profile may no longer name.
            step("clean-source", Tr::tr("Remove what earlier builds added to the copy"),
                 {"git", "-C", copy, "clean", "--quiet", "-ffdx"})};
}

Step linkOrCopyStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QStringList &paths, const QString &folder)
{
    const QString script = R"(mkdir -p "$1" && { cp -alf "${@:2}" "$1" 2>/dev/null || )"
                           R"(cp -a --remove-destination "${@:2}" "$1"; })";
    return basicStep(inputs, setup, id, title, QStringList{"bash", "-c", script, "-", folder} + paths);
}

Evidence claim(const QString &id, const QString &title, const QString &problem, const QString &advice)
{
    return {id, title, "^PASS " + id + ": (.*)", "^FAIL " + id + ": (.*)", problem, advice};
}

QString installCommand(const QString &osFamily, const QString &debianPackages, const QString &rhelPackages)
{
    if (osFamily == "debian")
        return "sudo apt install " + debianPackages;
    return osFamily == "rhel" ? "sudo dnf install " + rhelPackages : QString();
}

QStringList pipIndexOptions(const Inputs &inputs)
{
    if (!inputs.offline.folders.contains("wheels"))
        return {};
    return {"--no-index", "--find-links=" + inputs.offline.pathOf("wheels")};
}

Step pipInstallStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
                    const QStringList &arguments)
{
    const QStringList install{setup.pythonProgram(), "-m", "pip", "install", "--progress-bar=off"};
    Step step =
        helperStep(inputs, setup, {"undo.py"},
                   QStringList{".tfbuild-undo", "run"} + install + pipIndexOptions(inputs) + arguments);
    step.id = id;
    step.title = title;
    step.command.downloads = true;
    return step;
}

Step installWheelStep(const Inputs &inputs, const Setup &setup, const QString &extra,
                      const QStringList &arguments)
{
    Step step = pipInstallStep(inputs, setup, "install-wheel", Tr::tr("Install the wheel"), arguments);
    step.command.argv = QStringList{"bash", "-c", R"(wheel=(./*.whl); exec "${@:2}" "$wheel$1")", "-", extra}
                        + step.command.argv;
    step.command.cwd = setup.resultWheels();
    return step;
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
    return program.section('/', 0, -3);
}

QString versionPattern(const Version &version)
{
    return version.toString().replace('.', "\\.");
}

QString condaChannel(const Inputs &inputs)
{
    return inputs.offline.folders.contains("conda") ? inputs.offline.pathOf("conda") : "conda-forge";
}

} // namespace tfb
