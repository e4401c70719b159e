#include "core/base/tr.h"
#include "core/recipe/kit/choose_setup.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/system_packages.h"
#include "core/recipe/tool_tables.h"
#include "core/recipes/zentf/checks.h"
#include "core/recipes/zentf/offline.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

// zentf's build calls the compiler "gcc", so one that is installed beside the usual one must get that name.
QString commandForNewerGcc(const Inputs &inputs)
{
    const bool hasUsualOne = inputs.host.tool("g++").present();
    if (const QString usual = installCommand(inputs, {{"g++", tables().minimumGcc}});
        !hasUsualOne && !usual.isEmpty())
        return usual;
    const int version = tables().minimumGcc.majorVersion();
    const bool isInstalled = inputs.host.tool(QString("gcc-%1").arg(version)).present();
    const QString install = installGccCommand(inputs, {version});
    if (install.isEmpty())
        return {};
    const QString use = install.contains("gcc-toolset")
                            ? QString("source /opt/rh/gcc-toolset-%1/enable").arg(version)
                            : QString("mkdir -p ~/gcc%1 && ln -sf /usr/bin/gcc-%1 ~/gcc%1/gcc && "
                                      "ln -sf /usr/bin/g++-%1 ~/gcc%1/g++ && export PATH=~/gcc%1:$PATH")
                                  .arg(version);
    return isInstalled ? use : install + " && " + use;
}

Check compilerCheck(const Inputs &inputs, const Choices &choices)
{
    const QString name =
        isGccTooOld(inputs.host.tool("gcc")) || !isGccTooOld(inputs.host.tool("g++")) ? "gcc" : "g++";
    const Tool tool = inputs.host.tool(name);
    Check check{"gcc", Level::Ok, Tr::tr("Compiler"),
                Tr::tr("The build will use %1.").arg(nameAndVersion(name, tool))};
    if (inputs.answers.compilerFrom == "conda") {
        if (choices.condaGcc)
            return {check.id, Level::Ok, check.title,
                    Tr::tr("gcc %1 will be installed from conda-forge in the build's environment.")
                        .arg(toolTables().condaGcc)};
        return {check.id, Level::Stop, check.title,
                Tr::tr("gcc from conda-forge needs a conda environment, but this build will use a venv."),
                Tr::tr("Let the app choose the compiler (compiler_from = \"auto\").") + ' ' + condaAdvice()};
    }
    if (!isGccTooOld(tool)) {
        if (tool.version.isNull())
            return {check.id, Level::Unknown, check.title, Tr::tr("The app could not detect this.")};
        return check;
    }

    const QString minimum = tables().minimumGcc.toString();
    check.message = tool.absent() ? Tr::tr("%1 is not installed.").arg(name)
                                  : Tr::tr("%1 is too old for zentf, which needs version %2 or newer.")
                                        .arg(nameAndVersion(name, tool), minimum);
    if (choices.condaGcc && surelyHasConda(inputs)) {
        check.message = Tr::tr("gcc %1 will be installed from conda-forge in the build's environment.")
                            .arg(toolTables().condaGcc)
                        + ' ' + check.message;
        return check;
    }
    const bool canPractise =
        inputs.answers.practice && !inputs.host.tool("gcc").absent() && !inputs.host.tool("g++").absent();
    check.level = choices.condaGcc || canPractise ? Level::Warn : Level::Stop;
    check.advice = Tr::tr("Install gcc and g++ %1 or newer, and put them first on PATH.").arg(minimum) + ' '
                   + condaAdvice();
    check.command = commandForNewerGcc(inputs);
    return check;
}

Check smallToolsCheck(const Inputs &inputs, const Choices &choices)
{
    QMap<QString, Version> needed;
    // Fetching one commit by its id needs version 2 of git's protocol.
    if (!inputs.answers.practice || inputs.checkout.kind == Checkout::Kind::Git)
        needed["git"] = Version(2, 18);
    if (!inputs.answers.practice)
        needed.insert({{"patch", {}}, {"perl", {}}});
    if (buildsBackendOffline(inputs, choices) && choices.conda.isEmpty())
        needed.insert({{"cmake", tables().minimumCmake}, {"ninja", {}}, {"make", {}}, {"pkg-config", {}}});

    return programsCheck(inputs, needed);
}

} // namespace

Checks toolChecks(const Inputs &inputs, const Choices &choices)
{
    if (!inputs.answers.fromSource())
        return {environmentCheck(inputs, choices)};
    return Checks{environmentCheck(inputs, choices), compilerCheck(inputs, choices)}
           << bazelChecks(inputs, choices) << smallToolsCheck(inputs, choices);
}

} // namespace tfb::zentf
