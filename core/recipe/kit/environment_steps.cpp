#include "core/recipe/kit/environment_steps.h"

#include "core/base/tr.h"
#include "core/recipe/kit/inline_script.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/tool_tables.h"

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

Step condaStep(const Inputs &inputs, const Setup &setup, const QString &id, const QString &title,
               const QString &prefix, const QStringList &packages)
{
    const QStringList create{
        setup.condaProgram,         "create", "--yes", "--prefix", prefix, "--override-channels", "--channel",
        condaChannel(inputs, setup)};
    Step step = basicStep(inputs, setup, id, title, inEmptyFolder(prefix, create + packages));
    step.command.downloads = true;
    step.stamp = {prefix + "/.tfbuild-stamp", packages.join(' ')};
    step.writesStamp = true;
    return step;
}

QString condaChannel(const Inputs &inputs, const Setup &setup)
{
    if (!inputs.offline.folders.contains("conda"))
        return "conda-forge";
    // micromamba cannot read a channel whose path has a space, as that of a stick often has.
    const bool isLinked = inputs.offline.bundle && !inputs.onlyVerifies();
    return isLinked ? setup.inWorkspace("bundled-channel") : inputs.offline.pathOf("conda");
}

PlanFile ownLibstdcxx(const Setup &setup)
{
    return {setup.sitePackages() + "/tfbuild-libstdcxx.pth",
            "import ctypes, sys; ctypes.CDLL(sys.prefix + '/lib/libstdc++.so.6')\n"};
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

Step limitedForTensorFlow(const Setup &setup, const Step &step)
{
    return withVersionLimits(step, versionLimitsFor(setup.tensorflow));
}

Step installWheelStep(const Inputs &inputs, const Setup &setup, const QString &extra,
                      const QStringList &arguments)
{
    Step step =
        pipInstallStep(inputs, setup, "install-wheel", Tr::tr("Install the built package"), arguments);
    step.command.argv = inlineScript("with_wheel", {extra}) + step.command.argv;
    step.command.cwd = setup.resultWheels();
    return step;
}

} // namespace tfb
