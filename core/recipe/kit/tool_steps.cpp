#include "core/base/tr.h"
#include "core/recipe/kit/bootstrap.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/tool_tables.h"
#include "core/recipe/placement/caches.h"

namespace tfb {

Step createEnvironment(const Inputs &inputs, const Setup &setup, const QStringList &condaPackages)
{
    const QString title = Tr::tr("Create the Python environment");
    if (setup.conda.isEmpty()) {
        const QString python = programOf(inputs, setup.basePython);
        Step step = basicStep(inputs, setup, "create-env", title,
                              {python, "-m", "venv", "--clear", setup.environment});
        step.stamp = {setup.environment + "/.tfbuild-stamp", "venv " + python};
        step.writesStamp = true;
        return step;
    }
    QStringList packages{"python=" + setup.python.toString(), "pip"};
    if (setup.condaGcc)
        packages << "gcc=" + toolTables().condaGcc << "gxx=" + toolTables().condaGcc;
    return condaStep(inputs, setup, "create-env", title, setup.environment, packages + condaPackages);
}

QList<Step> provideBazel(const Inputs &inputs, const Setup &setup)
{
    const BazelChoice &bazel = setup.bazel;
    QList<Step> steps;
    if (bazel.from == BazelChoice::From::Conda) {
        steps << condaStep(inputs, setup, "install-bazel", Tr::tr("Install Bazel from conda-forge"),
                           prefixOf(bazel.program), {"bazel=" + bazel.version.toString()});
        // Bazel calls its files corrupt unless they are dated nine years ahead, which a package stops being.
        steps << basicStep(inputs, setup, "date-bazel", Tr::tr("Date Bazel's files as it expects"),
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
    confirm.evidence = {
        {"bazel-version", Tr::tr("Bazel version"),
         QString(R"(^bazel (%1\.[0-9.]+))").arg(bazel.wanted.majorVersion()), "^bazel (.*)",
         Tr::tr("This Bazel is too far from the %1 that the source needs.").arg(bazel.wanted.toString()),
         Tr::tr("Take Bazel from the official release (bazel_from = \"release\").")}};
    confirm.yields = {{"bazel", "^bazel ([0-9.]+)"}};
    return steps << confirm;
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

PlanFile ownLibstdcxx(const Setup &setup)
{
    return {setup.sitePackages() + "/tfbuild-libstdcxx.pth",
            "import ctypes, sys; ctypes.CDLL(sys.prefix + '/lib/libstdc++.so.6')\n"};
}

QList<Step> expungeSteps(const Inputs &inputs, const Setup &setup, const QString &configuredFor)
{
    Step step = bazelStep(inputs, setup, "expunge",
                          Tr::tr("Clear Bazel's cache if the version, ref or compiler changed"),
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
