#include "core/base/tr.h"
#include "core/doctor/observations.h"
#include "core/recipe/kit/mending.h"

namespace tfb {
namespace {

using Conflict = Installation::Conflict;

// The packages that TensorFlow is closely tied to, the likeliest to be at fault first.
struct KeyPackage
{
    QString name;
    QString title;
    QString cause;
};

QList<KeyPackage> keyPackages()
{
    return {{"numpy", "NumPy", "numpy-abi"},
            {"protobuf", "protobuf", "protobuf-version"},
            {"ml-dtypes", "ml_dtypes", "ml-dtypes-version"},
            {"keras", "Keras", "keras-version"}};
}

KeyPackage keyPackageFor(const Installation &installation, const Conflict &conflict)
{
    for (const KeyPackage &key : keyPackages()) {
        if (key.name == conflict.name)
            return key;
    }
    const bool isAbsent = !installation.packages.contains(conflict.name);
    return {conflict.name, conflict.name, isAbsent ? "python-module-missing" : "package-version"};
}

// How strongly the failure points at a package.
enum class Suspicion { None, IsKey, IsInTraceback, IsNamed };

Suspicion suspicionOf(const Examination &examination, const Conflict &conflict)
{
    const Installation &installation = examination.installation;
    if (!installation.trial || installation.trial->worksOnProcessor())
        return Suspicion::None;
    const Installation::Trial &trial = *installation.trial;
    const bool isAbsent = !installation.packages.contains(conflict.name);
    const bool isKey = std::ranges::count(keyPackages(), conflict.name, &KeyPackage::name) > 0;
    if (isKey && !isAbsent && keyPackageFor(installation, conflict).cause == examination.loggedCause)
        return Suspicion::IsNamed;
    if (isAbsent && trial.error.contains(QString(conflict.name).replace('-', '_'), Qt::CaseInsensitive))
        return Suspicion::IsNamed;
    if (trial.packagesInTraceback.contains(conflict.name)
        || (isAbsent && trial.error.startsWith("ModuleNotFoundError")))
        return Suspicion::IsInTraceback;
    return isKey ? Suspicion::IsKey : Suspicion::None;
}

QString conflictText(const Installation &installation, const Conflict &conflict)
{
    const QString asker = installation.packages.value(conflict.asker).text();
    if (!installation.packages.contains(conflict.name))
        return Tr::tr("%1 needs %2, which is not installed.").arg(asker, conflict.name + conflict.asked);
    const QString installed = installation.packages[conflict.name].text();
    if (conflict.asker.isEmpty())
        return Tr::tr("%1 is installed, but TensorFlow %2 works only with %3, although the TensorFlow "
                      "package does not state this requirement.")
            .arg(installed, installation.tensorflow().toString(), conflict.name + conflict.asked);
    return Tr::tr("%1 is installed, but %2 needs %3.").arg(installed, asker, conflict.name + conflict.asked);
}

Observation hiddenPackage(const Installation &installation, const Conflict &conflict,
                          const Installation::Package &hidden, Level level)
{
    const Installation::Package found = installation.packages[conflict.name];
    Check check{
        "packages",
        level,
        Tr::tr("Another folder hides a package"),
        conflictText(installation, conflict) + ' '
            + Tr::tr(
                  "Python loads the package from %1. That copy hides %2 in %3, which is a suitable version.")
                  .arg(found.folder, hidden.text(), hidden.folder),
        Tr::tr("Remove the folder with the unsuitable version from PYTHONPATH, both in this terminal and "
               "wherever you set that variable:"),
        installation.commandWithout("PYTHONPATH", found.folder)};
    if (check.command.isEmpty()) {
        check.advice = Tr::tr("Uninstall the copy that hides the suitable version:");
        check.command = installation.uninstallCommand({conflict.name});
    }
    return {check, "shadowed-package"};
}

Observation conflictObservation(const Examination &examination, QList<Conflict> conflicts)
{
    const Installation &installation = examination.installation;
    std::ranges::stable_sort(conflicts, std::greater(),
                             [&](const Conflict &one) { return suspicionOf(examination, one); });
    const Conflict &first = conflicts.first();
    const Level level = suspicionOf(examination, first) != Suspicion::None ? Level::Stop : Level::Warn;
    if (const std::optional<Installation::Package> hidden = first.hiddenCopy)
        return hiddenPackage(installation, first, *hidden, level);

    QStringList sentences;
    QStringList requirements;
    for (const Conflict &conflict : std::as_const(conflicts)) {
        sentences << conflictText(installation, conflict);
        requirements << conflict.name + conflict.fitting;
    }
    const KeyPackage key = keyPackageFor(installation, first);
    const QString title = installation.packages.contains(first.name)
                              ? Tr::tr("%1 is not compatible with this TensorFlow")
                              : Tr::tr("%1 is missing");
    return {{"packages", level, title.arg(key.title), sentences.join(' '),
             Tr::tr("Install compatible versions:"), installBesideTensorFlow(installation, requirements)},
            key.cause};
}

Observation companionObservation(const Installation &installation)
{
    QStringList sentences;
    QStringList names;
    for (const Conflict &companion : installation.companions) {
        const Installation::Package package = installation.packages[companion.name];
        sentences << Tr::tr("%1 needs %2.").arg(package.text(), "tensorflow" + companion.asked);
        // Others number their releases in their own way, so the right one cannot be told.
        if (findVersion(package.version).majorVersion() == installation.tensorflow().majorVersion())
            names << package.name;
    }
    return {{"companions", Level::Warn, Tr::tr("A package needs a different TensorFlow version"),
             sentences.join(' '),
             Tr::tr("If you use that package, install the version that matches this TensorFlow."),
             names.isEmpty() ? QString() : installCompanions(installation, names)},
            "package-version"};
}

} // namespace

QList<Observation> packageObservations(const Examination &examination)
{
    const Installation &installation = examination.installation;
    const QString title = Tr::tr("Required packages");
    if (!installation.judgedRequirements || installation.tensorflows.isEmpty())
        return {{{"packages", Level::Unknown, title,
                  Tr::tr("The app could not read which packages TensorFlow needs.")}}};

    QList<Conflict> conflicts = installation.conflicts;
    // conda-forge's packages differ from their own metadata on purpose.
    conflicts.removeIf([&](const Conflict &conflict) {
        const bool isCondasChoice = installation.packages.value(conflict.asker).isFromConda
                                    && (!installation.packages.contains(conflict.name)
                                        || installation.packages[conflict.name].isFromConda);
        return isCondasChoice && suspicionOf(examination, conflict) < Suspicion::IsInTraceback;
    });
    QList<Observation> found{
        {{"packages", Level::Ok, title,
          Tr::tr("All the packages that TensorFlow needs are installed, in compatible versions.")}}};
    if (!conflicts.isEmpty())
        found = {conflictObservation(examination, conflicts)};
    if (!installation.companions.isEmpty())
        found << companionObservation(installation);
    return found;
}

} // namespace tfb
