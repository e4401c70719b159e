#include "core/recipes/cuda/build_programs.h"
#include "core/recipe/kit/system_packages.h"

#include "core/base/tr.h"
#include "core/recipe/kit/steps.h"

#include <QRegularExpression>

namespace tfb::cuda {
namespace {

using From = Compiler::From;

bool buildsTensorFlow(const Inputs &inputs)
{
    return inputs.answers.fromSource() && !inputs.answers.practice;
}

QStringList programsOfRelease(const Inputs &inputs, const Choices &choices)
{
    return buildsTensorFlow(inputs) ? choices.goal.release.programs : QStringList();
}

// The other clangs come with it. The compiler's own check says when it cannot be had.
bool needsSeparateLld(const Choices &choices)
{
    return !choices.toolchain.usesNvcc && choices.toolchain.compiler.from == From::Installed;
}

Check programCheck(const Inputs &inputs, const Choices &choices, const QString &name)
{
    const Tool tool = inputs.host.tool(name);
    const QString reason = translatedData(tables().programs[name].reason) + ' ';
    if (tool.present())
        return {name, Level::Ok, name, reason + Tr::tr("It is installed.")};
    if (!choices.conda.isEmpty())
        return {name, Level::Ok, name, reason + Tr::tr("The environment gets it from conda-forge.")};
    if (!tool.absent())
        return {name, Level::Unknown, name,
                reason + Tr::tr("It is not known whether %1 is installed.").arg(name)};
    return {name,
            Level::Stop,
            name,
            reason + Tr::tr("It is not installed."),
            Tr::tr("Install it.") + ' ' + condaAdvice(),
            installCommand(inputs, name)};
}

} // namespace

QStringList neededPrograms(const Inputs &inputs, const Choices &choices)
{
    QStringList names = programsOfRelease(inputs, choices);
    if (needsSeparateLld(choices))
        names << "ld.lld";
    return names;
}

QStringList programPackages(const Inputs &inputs, const Choices &choices)
{
    QStringList packages;
    for (const QString &name : programsOfRelease(inputs, choices)) {
        if (!inputs.host.tool(name).present())
            packages << tables().programs[name].condaPackage;
    }
    if (needsSeparateLld(choices) && !inputs.host.tool("ld.lld").present())
        packages << "lld";
    return packages;
}

Checks buildProgramChecks(const Inputs &inputs, const Choices &choices)
{
    Checks checks;
    for (const QString &name : programsOfRelease(inputs, choices))
        checks << programCheck(inputs, choices, name);
    if (buildsTensorFlow(inputs) && choices.toolchain.compiler.from != From::Bazel
        && inputs.host.tool("as").absent()) {
        checks << Check{"binutils",
                        Level::Stop,
                        "binutils",
                        Tr::tr("TensorFlow's CUDA toolchain runs /usr/bin/ar, wherever the compiler is, and "
                               "binutils is not installed."),
                        Tr::tr("Install it."),
                        installCommand(inputs, "as")};
    }
    return checks;
}

// The action that packs the wheel gets no PATH, so by name it would find only a patchelf in /usr/bin.
QList<Step> patchelfSteps(const Inputs &inputs, const Choices &choices)
{
    static const QRegularExpression specialToSed(R"(([\\&|]))");
    if (!programsOfRelease(inputs, choices).contains("patchelf"))
        return {};
    const bool isFromConda = !inputs.host.tool("patchelf").present() && !choices.conda.isEmpty();
    QString path = isFromConda ? choices.environment + "/bin/patchelf" : programOf(inputs, "patchelf");
    Step step = basicStep(
        inputs, choices, "name-patchelf", Tr::tr("Tell the source where patchelf is"),
        {"sed", "-i", QString(R"(s|\["[^"]*patchelf",|["%1",|)").arg(path.replace(specialToSed, R"(\\1)")),
         "tensorflow/tools/pip_package/build_pip_package.py"});
    step.command.cwd = choices.sourceCopy();
    return {step};
}

} // namespace tfb::cuda
