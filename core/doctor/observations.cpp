#include "core/doctor/observations.h"

#include "core/base/parts.h"
#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/catalogue.h"

namespace tfb {
namespace {

Observation pythonObservation(const Installation &installation)
{
    const StringMap kinds{{"venv", Tr::tr("This is Python %1, in the virtual environment %2.")},
                          {"conda", Tr::tr("This is Python %1, in the conda environment %2.")}};
    const QString text = kinds.value(installation.kind, Tr::tr("This is Python %1, installed in %2."));
    return {{"python", Level::Ok, Tr::tr("Python"),
             text.arg(installation.pythonVersion.toString(), installation.prefix)}};
}

Observation shadowObservation(const Installation &installation)
{
    QStringList sentences;
    QStringList commands;
    QString advice = Tr::tr("Rename your file or folder:");
    for (const Installation::Shadow &shadow : installation.shadows) {
        const QString folder = folderOf(shadow.path);
        sentences
            << Tr::tr("Python imports %1 instead of the real module \"%2\".").arg(shadow.path, shadow.module);
        if (!shadow.isInCheckout) {
            commands << shellWords(
                {"mv", "--no-clobber", shadow.path, folder + "/my_" + lastPartOf(shadow.path)});
            continue;
        }
        advice = Tr::tr("That is part of a project's source code, so do not rename it. Stop Python from "
                        "looking in that folder instead:");
        commands << (folder == installation.folder ? "cd ~"
                                                   : installation.commandWithout("PYTHONPATH", folder));
    }
    commands.removeDuplicates();
    return {{"shadow", Level::Stop, Tr::tr("One of your files hides a Python module"), sentences.join(' '),
             advice, commands.join(" && ")},
            "shadowed-package"};
}

Observation damageObservation(const Installation &installation)
{
    QStringList sentences;
    QStringList arguments{"--force-reinstall", "--no-deps"};
    for (auto lost = installation.damaged.begin(); lost != installation.damaged.end(); ++lost) {
        const Installation::Package package = installation.packages[lost.key()];
        sentences << Tr::tr("Some files of %1 are missing, including %2.").arg(package.text(), lost.value());
        arguments << package.pin();
    }
    sentences << Tr::tr(
        "This happens when another package that shared those files is removed, or when pip is interrupted.");
    return {{"tensorflow", Level::Stop, Tr::tr("A package is damaged"), sentences.join(' '),
             Tr::tr("Reinstall the damaged package:"), installation.installCommand(arguments)},
            "damaged-package"};
}

Observation tensorFlowObservation(const Examination &examination)
{
    const Installation &installation = examination.installation;
    const bool works = installation.trial && installation.trial->worksOnProcessor();
    if (installation.tensorflows.size() > 1)
        return twoTensorFlows(examination);
    if (!installation.damaged.isEmpty() && !works)
        return damageObservation(installation);
    if (!installation.trial)
        return missingTensorFlow(examination);
    if (installation.tensorflows.isEmpty())
        return {{"tensorflow", Level::Unknown, "TensorFlow",
                 Tr::tr("Python finds TensorFlow, but the app cannot tell which package installed it.")}};
    const Installation::Package &package = installation.tensorflows.first();
    return {{"tensorflow", Level::Ok, "TensorFlow",
             Tr::tr("%1 is installed in %2.").arg(package.text(), package.folder)}};
}

Observation workingTrial(const Installation &installation, const Installation::Trial &trial)
{
    if (!installation.shadows.isEmpty())
        return {
            {"runs", Level::Ok, Tr::tr("Test calculation"),
             Tr::tr(
                 "TensorFlow works when Python does not load your own files in place of the real modules.")}};
    if (!trial.computed)
        return {{"runs", Level::Unknown, Tr::tr("Test calculation"),
                 Tr::tr("TensorFlow can be imported. The app cannot run further tests on TensorFlow 1.")}};
    return {{"runs", Level::Ok, Tr::tr("Test calculation"),
             Tr::tr("TensorFlow can be imported, and its results on the processor match NumPy's.")}};
}

bool hasStop(const QList<Observation> &observations)
{
    return std::ranges::any_of(observations,
                               [](const Observation &one) { return one.check.level == Level::Stop; });
}

QList<Observation> trialObservations(const Examination &examination, const Installation::Trial &trial)
{
    QList<Observation> ofRecipes;
    for (const Recipe *recipe : recipes())
        ofRecipes << recipe->examine(examination);
    const Observation package = tensorFlowObservation(examination);
    // Two packages' requirements contradict each other, and a damaged one's are beside the point.
    const QList<Observation> needed =
        package.check.level >= Level::Warn ? QList<Observation>() : packageObservations(examination);
    if (trial.worksOnProcessor())
        return QList<Observation>{package} << needed << workingTrial(examination.installation, trial)
                                           << ofRecipes;

    if (const std::optional<Observation> failure = systemFailure(examination)) {
        QList<Observation> others = QList<Observation>{package} + needed;
        for (Observation &other : others)
            other.check.level = std::min(other.check.level, Level::Warn);
        return others << *failure;
    }
    const QList<Observation> causes = QList<Observation>{package} + ofRecipes + needed;
    return causes
           + QList<Observation>{hasStop(causes) ? Observation{failedTrial(trial)}
                                                : otherFailure(examination)};
}

} // namespace

QList<Observation> observe(const Examination &examination)
{
    const Installation &installation = examination.installation;
    QList<Observation> all{pythonObservation(installation)};
    if (!installation.shadows.isEmpty())
        all << shadowObservation(installation);
    if (!installation.trial)
        return all << tensorFlowObservation(examination);
    return all << trialObservations(examination, *installation.trial);
}

} // namespace tfb
