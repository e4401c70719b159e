#include "core/recipe/kit/build_programs.h"

#include "core/base/tr.h"
#include "core/recipe/kit/compiling.h"
#include "core/recipe/kit/steps.h"
#include "core/recipe/kit/system_packages.h"

#include <QRegularExpression>

namespace tfb {

Check providedProgramCheck(const Inputs &inputs, const Setup &setup, const QString &name,
                           const QString &reason)
{
    const Tool tool = inputs.host.tool(name);
    if (tool.present())
        return {name, Level::Ok, name, reason + ' ' + Tr::tr("This program is already installed.")};
    if (!setup.conda.isEmpty())
        return {name, Level::Ok, name,
                reason + ' '
                    + Tr::tr("This program will be installed from conda-forge in the build's environment.")};
    if (!tool.absent())
        return {name, Level::Unknown, name,
                reason + ' ' + Tr::tr("It is not known whether %1 is installed.").arg(name)};
    return {name,
            Level::Stop,
            name,
            reason + ' ' + Tr::tr("This program is not installed."),
            Tr::tr("Install the missing program.") + ' ' + condaAdvice(),
            installCommand(inputs, name)};
}

QStringList programsOfRelease(const Inputs &inputs, const Setup &setup)
{
    const bool buildsTensorFlow = inputs.answers.fromSource() && !inputs.answers.practice;
    return buildsTensorFlow ? compilingOf(setup.tensorflow).programs : QStringList();
}

QStringList releaseProgramPackages(const Inputs &inputs, const Setup &setup)
{
    QStringList packages;
    for (const QString &name : programsOfRelease(inputs, setup)) {
        if (!inputs.host.tool(name).present())
            packages << compilingTables().programs[name].condaPackage;
    }
    return packages;
}

Checks releaseProgramChecks(const Inputs &inputs, const Setup &setup)
{
    Checks checks;
    for (const QString &name : programsOfRelease(inputs, setup))
        checks << providedProgramCheck(inputs, setup, name,
                                       translatedData(compilingTables().programs[name].reason));
    return checks;
}

// The action that packs the wheel gets no PATH, so by name it would find only a patchelf in /usr/bin.
QList<Step> patchelfSteps(const Inputs &inputs, const Setup &setup)
{
    static const QRegularExpression specialToSed(R"(([\\&|]))");
    if (!programsOfRelease(inputs, setup).contains("patchelf"))
        return {};
    const bool isFromConda = !inputs.host.tool("patchelf").present() && !setup.conda.isEmpty();
    QString path = isFromConda ? setup.environment + "/bin/patchelf" : programOf(inputs, "patchelf");
    Step step = basicStep(
        inputs, setup, "name-patchelf", Tr::tr("Set the path of patchelf in the source"),
        {"sed", "-i", QString(R"(s|\["[^"]*patchelf",|["%1",|)").arg(path.replace(specialToSed, R"(\\1)")),
         "tensorflow/tools/pip_package/build_pip_package.py"});
    step.command.cwd = setup.sourceCopy();
    return {step};
}

} // namespace tfb
