#include "core/recipes/zentf/doctor.h"

#include "core/base/tr.h"
#include "core/model/shell.h"
#include "core/recipe/kit/mending.h"
#include "core/recipe/kit/steps.h"
#include "core/recipes/zentf/plugin.h"
#include "core/recipes/zentf/tables.h"

namespace tfb::zentf {
namespace {

NextStep provenInstallation(const Examination &examination)
{
    const Version installed = examination.installation.tensorflow();
    const Version release =
        tables().publishedFor.contains(installed) ? installed : tables().publishedFor.last();
    return {Tr::tr("Install zentf for TensorFlow %1 with its safe settings built in, and verify it.")
                .arg(release.toString()),
            answersThere(examination, "zentf", release, "prebuilt")};
}

// TensorFlow loads every plug-in as it is imported, so one for another release breaks the import.
Observation pluginForOtherRelease(const Examination &examination, const Installation::Package &zentf)
{
    const Installation &installation = examination.installation;
    const Version tensorflow = installation.tensorflow();
    Check check{"zentf",
                Level::Stop,
                Tr::tr("zentf was built for another TensorFlow version"),
                Tr::tr("%1 does not work with TensorFlow %2.").arg(zentf.text(), tensorflow.toString()),
                Tr::tr("Build zentf for this TensorFlow version, or remove zentf with this command:"),
                installation.uninstallCommand({zentf.name})};
    if (tables().publishedFor.contains(tensorflow)) {
        check.advice = Tr::tr("Install compatible versions:");
        check.command =
            installation.installCommand({"--no-deps", zentf.name + "==" + tensorflow.toString() + ".*"});
    }
    return {check, "abi-mismatch", provenInstallation(examination)};
}

} // namespace

QList<Observation> pluginObservations(const Examination &examination)
{
    const Installation &installation = examination.installation;
    const Plugin plugin = pluginFor(false);
    const Installation::Package zentf = installation.packages.value(plugin.package);
    if (zentf.name.isEmpty() || !installation.trial)
        return {};
    const Installation::Trial &trial = *installation.trial;
    if (!trial.worksOnProcessor() && trial.error.contains(plugin.library))
        return {pluginForOtherRelease(examination, zentf)};
    if (!trial.worksOnProcessor())
        return {};

    const QJsonObject noted = trial.extras["zentf"].toObject();
    const StringMap found = mapFromJson(noted["settings"]);
    StringMap wanted = plugin.safeSettings;
    wanted.insert(plugin.activation);
    const bool isSafe = std::ranges::all_of(wanted.keys(), [&](const QString &name) {
        return !name.contains("WEIGHT_CACHE") || found[name] == wanted[name];
    });
    const QStringList own = stringsFromJson(noted["operations"]).filter(plugin.opPrefix);
    const auto stop = [&](const QString &cause, const QString &title, const QString &message) {
        return QList<Observation>{{{"zentf", Level::Stop, title, message,
                                    Tr::tr("Run this in each new terminal. It switches zentf on, with the "
                                           "settings that keep its results correct:"),
                                    "export " + shellWords(assignments(wanted))},
                                   cause,
                                   provenInstallation(examination)}};
    };
    if (noted.isEmpty() || !noted["is_right"].toBool())
        return stop(
            "wrong-results", Tr::tr("zentf does not work"),
            QString(Tr::tr("A small network failed, or gave wrong numbers.") + ' ' + trial.error).trimmed());
    if (own.isEmpty())
        return stop("plugin-not-active", Tr::tr("zentf is installed, but not in use"),
                    Tr::tr("TensorFlow ran a small network without using any of zentf's operations."));
    if (!isSafe)
        return stop("wrong-results", Tr::tr("zentf can compute wrong numbers"),
                    Tr::tr("zentf is in use, but its caches are switched on. When a model's weights change, "
                           "zentf then keeps computing with the old weights."));
    Check check{"zentf", Level::Ok, "zentf",
                Tr::tr("zentf ran these operations and gave the right results: %1.").arg(own.join(", "))};
    if (stringsFromJson(noted["guards"]).filter("zentf").isEmpty())
        check.message += ' '
                         + Tr::tr("This zentf still fails on some layers, such as attention layers. The "
                                  "zentf that this app installs avoids those failures.");
    return {{check}};
}

} // namespace tfb::zentf
