#include "core/recipe/kit/bazel_steps.h"

#include "core/base/tr.h"
#include "core/recipe/kit/bootstrap.h"
#include "core/recipe/kit/cache_flags.h"
#include "core/recipe/kit/environment_steps.h"
#include "core/recipe/tool_tables.h"

#include <QRegularExpression>

namespace tfb {

QList<Step> provideBazel(const Inputs &inputs, const Setup &setup)
{
    const BazelChoice &bazel = setup.bazel;
    QList<Step> steps;
    if (bazel.from == BazelChoice::From::Conda) {
        steps << condaStep(inputs, setup, "install-bazel", Tr::tr("Install Bazel from conda-forge"),
                           prefixOf(bazel.program), {"bazel=" + bazel.version.toString()});
        // Bazel calls its files corrupt unless they are dated nine years ahead, which a package stops being.
        steps << basicStep(inputs, setup, "date-bazel", Tr::tr("Fix Bazel's file timestamps"),
                           {"bash", "-O", "globstar", "-O", "dotglob", "-c",
                            "touch -c -d '+10 years' \"$1\"/**", "-",
                            prefixOf(bazel.program) + "/share/bazel/install"});
    } else if (bazel.from == BazelChoice::From::Source) {
        steps = bootstrapSteps(inputs, setup);
    } else if (bazel.from != BazelChoice::From::Path) {
        Step fetch = helperStep(inputs, setup, {"fetch_checked.py"}, {bazel.location, "--to", bazel.program});
        fetch.alarms = {{"checksum-mismatch", "^STOP: (.*)"}};
        fetch.command.downloads = true;
        fetch.id = "install-bazel";
        fetch.title = Tr::tr("Get the official Bazel and check its SHA-256");
        fetch.stamp = {prefixOf(bazel.program) + "/.tfbuild-stamp", bazel.version.toString()};
        fetch.writesStamp = true;
        steps << fetch;
    }

    Step confirm = basicStep(inputs, setup, "confirm-bazel", Tr::tr("Confirm the Bazel version"),
                             {bazel.program, "--version"});
    confirm.evidence = {{"bazel-version", Tr::tr("Bazel version"),
                         QString(R"(^bazel (%1\.[0-9.]+))").arg(bazel.wanted.majorVersion()), "^bazel (.*)",
                         Tr::tr("The source needs Bazel %1, and this Bazel's version is too different.")
                             .arg(bazel.wanted.toString()),
                         Tr::tr("Take Bazel from the official release (bazel_from = \"release\").")}};
    confirm.yields = {{"bazel", "^bazel ([0-9.]+)"}};
    return steps << confirm;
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
        const Step network = helperStep(inputs, setup, {"with_network.py"}, step.command.argv);
        step.command.argv = network.command.argv;
        step.files << network.files << credentialHelper(inputs, setup);
        step.command.downloads = true;
        step.command.passedOn << variablesNamedIn(arguments);
    }

    step.command.cwd = setup.sourceCopy();
    StringMap &env = step.command.env;
    if (ownConda || usersConda)
        env["JAVA_HOME"] = prefixOf(bazel.program) + "/lib/jvm";
    else if (bazel.from == BazelChoice::From::Source)
        env["JAVA_HOME"] = bootstrapJavaHome(inputs, setup);
    return step;
}

Step bazelCompileStep(const Inputs &inputs, const Setup &setup, const QStringList &arguments)
{
    Step step =
        bazelStep(inputs, setup, "compile", Tr::tr("Compile with Bazel"), QStringList{"build"} + arguments);
    step.role = Step::Role::Compile;
    step.isHeavy = true;
    step.yields = {{"actions", "^INFO: ([0-9]+ process.*)"},
                   {"gcc", R"(^Compiler: \S*gcc\S* \(.*\) ([0-9.]+))"}};
    return step;
}

Step bazelFetchStep(const Inputs &inputs, const Setup &setup, const QString &title,
                    const QStringList &arguments)
{
    Step step = bazelStep(inputs, setup, "fetch", title, QStringList{"build", "--nobuild"} + arguments);
    step.role = Step::Role::Fetch;
    return step;
}

Step withoutBuilding(Step compile)
{
    compile.id = "fetch";
    compile.role = Step::Role::Fetch;
    compile.isHeavy = false;
    compile.title = Tr::tr("Download the dependencies");
    compile.yields.clear();
    compile.command.argv.insert(compile.command.argv.indexOf("build") + 1, "--nobuild");
    return compile;
}

Step shutDownBazel(const Inputs &inputs, const Setup &setup)
{
    Step shutdown = bazelStep(inputs, setup, "shutdown", Tr::tr("Stop Bazel's server"),
                              {"--noblock_for_lock", "shutdown"});
    shutdown.onlyIfExists = setup.outputBase() + "/server/server.pid.txt";
    return shutdown;
}

QStringList supervisionFlags(const Inputs &inputs, const Setup &setup)
{
    // The mark lets Cancel find compilers whose parents have died. An action's variables are part of its key
    // in a cache, so they name the workspace only where they must.
    QStringList variables{"TFBUILD_ACTION=1"};
    if (!setup.actionsUseEnvironment) {
        QStringList folders = basicStep(inputs, setup, {}, {}, {}).command.env["PATH"].split(':');
        folders.removeIf([&](const QString &folder) { return folder.startsWith(inputs.workspaceRoot); });
        variables << "PATH=" + folders.join(':');
    }
    QStringList flags{QString("--jobs=%1").arg(setup.jobs), "--color=no", "--curses=no",
                      "--progress_report_interval=15"};
    for (const QString &variable : std::as_const(variables))
        flags << "--action_env=" + variable << "--host_action_env=" + variable;
    return flags + cacheFlags(inputs, setup);
}

QString networkForActionsFlag(const Setup &setup)
{
    // helpers/with_network.py writes the file.
    return "--action_env=BASH_ENV=" + setup.inWorkspace("action-settings.sh");
}

QList<Step> expungeSteps(const Inputs &inputs, const Setup &setup, const QString &configuredFor)
{
    Step step =
        bazelStep(inputs, setup, expungeStepId,
                  Tr::tr("Clear Bazel's cache if the version, branch, tag, commit or compiler changed"),
                  {"clean", "--expunge"});
    step.stamp = {setup.inWorkspace("configured-for"), configuredFor};
    step.writesStamp = true;
    step.onlyIfExists = setup.outputBase();
    if (!inputs.distrustsCaches || !inputs.answers.diskCache)
        return {step};
    // Otherwise it would hand back the very files that the expunge has just removed.
    const QString cache = inputs.workspaceRoot + "/disk-cache/";
    return {step,
            basicStep(inputs, setup, "clear-disk-cache", Tr::tr("Clear the shared cache of compiled files"),
                      {"rm", "-rf", cache + "ac", cache + "cas"})};
}

} // namespace tfb
