#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/doctor/observations.h"
#include "core/model/shell.h"
#include "core/recipe/catalogue.h"
#include "core/recipe/kit/mending.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/tool_tables.h"

namespace tfb {
namespace {

std::optional<Offer> bestOffer(const Examination &examination)
{
    for (const Recipe *recipe : recipes()) {
        if (std::optional<Offer> offer = recipe->offerFor(examination))
            return offer;
    }
    return std::nullopt;
}

// The suggested release if it fits, or else the nearest one that does.
std::optional<Version> releaseFor(const Version &python, const Version &glibc)
{
    const Version suggested = series(toolTables().suggestedTensorFlow);
    std::optional<Version> best;
    for (auto release = toolTables().releases.begin(); release != toolTables().releases.end(); ++release) {
        const bool fits = supportedPythons(release.key()).contains(series(python))
                          && (glibc.isNull() || glibc >= release->glibc);
        if (fits && (!best || release.key() <= suggested))
            best = release.key();
    }
    return best;
}

// For a Python that cannot have TensorFlow, or must not. Empty if the machine has nothing to make one with.
QString newEnvironmentCommand(const Examination &examination, const QString &package, bool isPythonFit)
{
    const Installation &old = examination.installation;
    Installation fresh;
    fresh.prefix = examination.host.home + "/tensorflow-env";
    fresh.python = fresh.prefix + "/bin/python";
    const QString base = isPythonFit ? old.python : old.otherPython;
    QStringList create{base, "-m", "venv", fresh.prefix};
    if (!old.condaProgram.isEmpty())
        create = QStringList{old.condaProgram,
                             "create",
                             "--prefix",
                             fresh.prefix,
                             "--channel",
                             "conda-forge",
                             "python=" + toolTables().defaultPython.toString(),
                             "pip"};
    const std::optional<Version> release =
        releaseFor(isPythonFit ? old.pythonVersion : toolTables().defaultPython, examination.host.glibc);
    if (create.first().isEmpty() || !release)
        return {};
    return shellWords(create) + " && " + replaceTensorFlow(fresh, package, release->toString() + ".*");
}

Observation unfitPython(const Examination &examination, const Offer &offer)
{
    const Installation &installation = examination.installation;
    const QList<Version> &known = toolTables().pythons;
    Check check{"tensorflow", Level::Stop, Tr::tr("This Python has no TensorFlow"),
                installation.unusualBuild.isEmpty()
                    ? Tr::tr("The current releases of TensorFlow have ready-made packages for Python %1 to "
                             "%2, but this is Python %3.")
                          .arg(known.first().toString(), known.last().toString(),
                               series(installation.pythonVersion).toString())
                    : Tr::tr("TensorFlow has no ready-made packages for this kind of Python (%1).")
                          .arg(installation.unusualBuild)};
    check.command = newEnvironmentCommand(examination, offer.package, false);
    check.advice =
        check.command.isEmpty()
            ? Tr::tr("Use another Python. The app can create an environment with a suitable Python for you.")
            : Tr::tr("Create a new environment with another Python, and work in that environment:");
    return {check, "python-version", offer.next};
}

} // namespace

Observation missingTensorFlow(const Examination &examination)
{
    const Installation &installation = examination.installation;
    const std::optional<Offer> offer = bestOffer(examination);
    Check check{"tensorflow", Level::Stop, Tr::tr("TensorFlow is not installed"),
                Tr::tr("This Python has no TensorFlow package.")};
    if (!offer) {
        check.message += ' '
                         + Tr::tr("The app knows of no TensorFlow package for this machine's processor (%1).")
                               .arg(examination.host.arch);
        return {check, "not-installed"};
    }
    if (offer->package.isEmpty()) {
        check.message += ' ' + offer->whyNotPip;
        return {check, "not-installed", offer->next};
    }
    const std::optional<Version> release = releaseFor(installation.pythonVersion, examination.host.glibc);
    if (!installation.unusualBuild.isEmpty() || !releaseFor(installation.pythonVersion, {}))
        return unfitPython(examination, *offer);
    if (!release) {
        check.message +=
            ' '
            + Tr::tr("This system's C library, glibc %1, is too old for the current TensorFlow packages.")
                  .arg(examination.host.glibc.toString());
        check.advice = Tr::tr("Use a newer Linux system, or a container that has a newer system. glibc "
                              "cannot be upgraded on its own.");
        return {check, "glibc-version"};
    }
    const bool belongsToSystem = installation.kind == "system";
    check.advice =
        belongsToSystem ? Tr::tr(
            "This Python belongs to the operating system, so install TensorFlow in a separate environment:")
                        : Tr::tr("Install TensorFlow:");
    check.command = belongsToSystem
                        ? newEnvironmentCommand(examination, offer->package, true)
                        : replaceTensorFlow(installation, offer->package, release->toString() + ".*");
    return {check, "not-installed"};
}

Observation twoTensorFlows(const Examination &examination)
{
    const Installation &installation = examination.installation;
    QStringList names;
    std::ranges::transform(installation.tensorflows, std::back_inserter(names), &Installation::Package::text);
    // The newest release stays, in the package that uses this machine's hardware if that is among them.
    const QString offered = bestOffer(examination).value_or(Offer()).package;
    const Installation::Package kept =
        *std::ranges::max_element(installation.tensorflows, {}, [&](const Installation::Package &one) {
            return std::tuple(!one.name.startsWith("tf-nightly"), findVersion(one.version),
                              one.name == textBefore(offered, "["));
        });
    // A mixture of two releases may import, but it is neither of them.
    const bool isOneRelease =
        std::ranges::count(installation.tensorflows, kept.version, &Installation::Package::version)
        == names.size();
    const bool works = isOneRelease && installation.trial && installation.trial->worksOnProcessor();
    return {{"tensorflow", works ? Level::Warn : Level::Stop, Tr::tr("Two TensorFlow packages"),
             Tr::tr("These packages are installed together, and have overwritten each other's files: %1.")
                 .arg(names.join(", ")),
             Tr::tr("Removing only one of these packages would break the rest. Remove them all, then install "
                    "just one:"),
             replaceTensorFlow(installation, offered.contains('[') ? offered : kept.name, kept.version)},
            "two-tensorflows"};
}

Observation illegalInstruction(const Examination &examination)
{
    const Installation &installation = examination.installation;
    const std::optional<Offer> offer = bestOffer(examination);
    Check check{"runs", Level::Stop, Tr::tr("The processor lacks an instruction"),
                Tr::tr("TensorFlow, or a package that it needs, was built for a newer processor, and crashes "
                       "here with an \"illegal instruction\" error.")};
    if (!offer)
        return {check, "illegal-instruction"};
    check.message = QString(check.message + ' ' + offer->whyNotPip).trimmed();
    if (!offer->package.isEmpty() && !installation.tensorflows.value(0).isFromConda) {
        check.advice = Tr::tr(
            "The ready-made TensorFlow runs on this processor. Install the ready-made package instead:");
        check.command =
            replaceTensorFlow(installation, offer->package, releaseToKeep(installation).toString());
    }
    return {check, "illegal-instruction", offer->next};
}

} // namespace tfb
