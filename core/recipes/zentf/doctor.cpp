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
    return {Tr::tr("Install zentf for TensorFlow %1 with its safe settings built in, and prove it.")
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
                Tr::tr("zentf is built for another TensorFlow"),
                Tr::tr("%1 does not work with TensorFlow %2.").arg(zentf.text(), tensorflow.toString()),
                Tr::tr("Remove it, or build one for this TensorFlow:"),
                installation.uninstallCommand({zentf.name})};
    if (tables().publishedFor.contains(tensorflow)) {
        check.advice = Tr::tr("Install versions that fit:");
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
                                           "settings that keep its numbers right:"),
                                    "export " + shellWords(assignments(wanted))},
                                   cause,
                                   provenInstallation(examination)}};
    };
    if (noted.isEmpty() || !noted["is_right"].toBool())
        return stop(
            "wrong-results", Tr::tr("zentf does not work"),
            QString(Tr::tr("A small network failed, or gave wrong numbers.") + ' ' + trial.error).trimmed());
    if (own.isEmpty())
        return stop("plugin-not-active", Tr::tr("zentf is installed, but not at work"),
                    Tr::tr("TensorFlow ran a small network with its own kernels only."));
    if (!isSafe)
        return stop("wrong-results", Tr::tr("zentf can compute wrong numbers"),
                    Tr::tr("It is at work, but its caches are on. With them, a model whose weights change "
                           "computes with the old ones."));
    Check check{"zentf", Level::Ok, "zentf",
                Tr::tr("zentf ran %1, with the right results.").arg(own.join(", "))};
    if (stringsFromJson(noted["guards"]).filter("zentf").isEmpty())
        check.message += ' '
                         + Tr::tr("It still fails on some layers, such as attention. The zentf that the app "
                                  "installs keeps clear of those.");
    return {{check}};
}

} // namespace tfb::zentf
