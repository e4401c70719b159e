#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/doctor/observations.h"
#include "core/model/shell.h"
#include "core/recipe/kit/mending.h"
#include "core/recipe/kit/releases.h"
#include "core/recipe/tool_tables.h"

#include <csignal>
#include <cstring>

namespace tfb {
namespace {

using Trial = Installation::Trial;

Observation oldLibstdcxx(const Examination &examination, Check check)
{
    const Installation &installation = examination.installation;
    const QString folder = folderOf(examination.loggedValues["library"]);
    check.title = Tr::tr("The C++ library is too old");
    check.message = examination.loggedExplanation;
    check.advice = examination.loggedFix;
    if (const QString without = installation.commandWithout("LD_LIBRARY_PATH", folder);
        !folder.isEmpty() && !without.isEmpty() && !folder.startsWith(installation.prefix + '/')) {
        check.advice = Tr::tr("Remove the old library's folder from LD_LIBRARY_PATH, both in this terminal "
                              "and wherever you set that variable:");
        check.command = without;
    } else if (!installation.ownLibstdcxx.isEmpty() && !folder.startsWith(installation.prefix + '/')) {
        check.advice = Tr::tr("The environment has its own copy of the C++ library. To make Python load that "
                              "copy first, run this in each new terminal:");
        check.command = "export LD_PRELOAD=" + shellQuote(installation.ownLibstdcxx);
    } else if (!installation.condaProgram.isEmpty()) {
        check.advice = Tr::tr("Install a newer C++ library in the environment:");
        check.command = shellWords({installation.condaProgram, "install", "--prefix", installation.prefix,
                                    "--channel", "conda-forge", "libstdcxx-ng>=" + toolTables().condaGcc});
    }
    return {check, "libstdcxx-version"};
}

// Usually the environment was copied from a newer system, whose wheels pip would not have chosen here.
Observation oldGlibc(const Examination &examination, const Trial &trial, Check check)
{
    const Installation &installation = examination.installation;
    const QString culprit = trial.failingPackage();
    check.title = Tr::tr("The system's C library is too old");
    check.message = examination.loggedExplanation;
    check.advice = examination.loggedFix;
    if (culprit.isEmpty() || installation.packages[culprit].isFromConda)
        return {check, "glibc-version"};
    check.advice = Tr::tr("Let pip choose a package of %1 that is made for this system:").arg(culprit);
    if (culprit != installation.tensorflows.value(0).name) {
        check.command = installation.uninstallCommand({culprit}) + " && "
                        + installBesideTensorFlow(installation, {"--only-binary=" + culprit, culprit});
        return {check, "glibc-version"};
    }
    const QMap<Version, ToolTables::Release> &releases = toolTables().releases;
    for (auto release = releases.begin(); release != releases.end(); ++release) {
        if (release.key() <= installation.tensorflow() && release->glibc <= examination.host.glibc
            && supportedPythons(release.key()).contains(series(installation.pythonVersion)))
            check.command = replaceTensorFlow(installation, culprit, release.key().toString() + ".*");
    }
    if (check.command.isEmpty())
        check.advice = examination.loggedFix;
    return {check, "glibc-version"};
}

bool asksForLegacyKeras(const Installation &installation)
{
    const QString value = installation.variables["TF_USE_LEGACY_KERAS"].toLower();
    return (value == "1" || value == "true") && !installation.packages.contains("tf-keras");
}

} // namespace

Check failedTrial(const Trial &trial)
{
    const bool isImport = trial.stage == "import";
    Check check{"runs", Level::Stop,
                isImport ? Tr::tr("TensorFlow cannot be imported")
                         : Tr::tr("TensorFlow fails a test calculation"),
                trial.error};
    if (!trial.wrongWork.isEmpty())
        check.message = Tr::tr("TensorFlow's result for %1 differs from NumPy's.").arg(trial.wrongWork);
    else if (trial.timedOut)
        check.message = Tr::tr("TensorFlow had not finished when the time limit was reached.");
    else if (trial.signal != 0)
        check.message =
            Tr::tr("Python crashed with signal %1 (%2).").arg(trial.signal).arg(strsignal(trial.signal));
    else if (trial.error.isEmpty())
        check.message = Tr::tr("Python ended with no error message.");
    return check;
}

std::optional<Observation> systemFailure(const Examination &examination)
{
    const std::optional<Trial> &trial = examination.installation.trial;
    if (!trial || trial->worksOnProcessor())
        return std::nullopt;
    Check check = failedTrial(*trial);
    if (trial->signal == SIGILL || examination.loggedCause == "illegal-instruction")
        return illegalInstruction(examination);
    if (examination.loggedCause == "libstdcxx-version")
        return oldLibstdcxx(examination, check);
    if (examination.loggedCause == "glibc-version")
        return oldGlibc(examination, *trial, check);
    if (!trial->timedOut)
        return std::nullopt;
    check.title = Tr::tr("TensorFlow hangs");
    check.advice =
        Tr::tr("The report includes Python's output, whose last lines show where TensorFlow stopped. If the "
               "environment is on a slow network disk, allow more time and check again.");
    return Observation{check, "hang"};
}

Observation otherFailure(const Examination &examination)
{
    const Installation &installation = examination.installation;
    const Trial trial = installation.trial.value_or(Trial());
    const QString culprit = trial.failingPackage();
    Check check = failedTrial(trial);
    if (!trial.wrongWork.isEmpty()) {
        check.advice =
            Tr::tr("Do not rely on this TensorFlow until you have found the cause. The log has the details.");
        return {check, "wrong-results"};
    }
    if (asksForLegacyKeras(installation)) {
        check.title = Tr::tr("Keras 2 is requested but not installed");
        check.message = Tr::tr(
            "The variable TF_USE_LEGACY_KERAS asks for Keras 2, but the package tf-keras is not installed.");
        check.advice = Tr::tr("Unset that variable to use Keras 3, or install Keras 2:");
        check.command = installCompanions(installation, {"tf-keras"});
        return {check, "keras-version"};
    }
    const bool isOtherPackage =
        !culprit.isEmpty() && culprit != installation.tensorflows.value(0).name && culprit != "numpy";
    if (examination.loggedCause == "numpy-abi" && isOtherPackage) {
        const Installation::Package package = installation.packages[culprit];
        check.title = Tr::tr("%1 was built for a different NumPy version").arg(culprit);
        check.message = Tr::tr("TensorFlow loads %1, which does not work with %2.")
                            .arg(package.text(), installation.packages["numpy"].text());
        check.advice = Tr::tr("Install a newer release of the package that TensorFlow loads:");
        check.command = installBesideTensorFlow(installation, {culprit + '>' + package.version});
    } else if (!examination.loggedCause.isEmpty()) {
        check.message += ' ' + examination.loggedExplanation;
        check.advice = examination.loggedFix;
    } else {
        check.advice = Tr::tr("The app does not recognise this failure. Search the web for the error "
                              "message, or post the report when you ask for help.");
    }
    return {check, examination.loggedCause.isEmpty() ? "other" : examination.loggedCause};
}

} // namespace tfb
