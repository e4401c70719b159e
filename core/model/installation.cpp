#include "core/model/installation.h"

#include "core/model/shell.h"

#include <QDir>

namespace tfb {

Installation::Package Installation::Package::fromJson(const QJsonObject &json)
{
    return {.name = json["name"].toString(),
            .version = json["version"].toString(),
            .folder = json["folder"].toString(),
            .isFromConda = json["conda"].toBool()};
}

Installation::Conflict Installation::Conflict::fromJson(const QJsonObject &json)
{
    const QJsonValue hidden = json["hidden_copy"];
    return {.name = json["name"].toString(),
            .asker = json["asker"].toString(),
            .asked = json["asked"].toString(),
            .fitting = json["fitting"].toString(),
            .hiddenCopy =
                hidden.isObject() ? std::optional(Package::fromJson(hidden.toObject())) : std::nullopt};
}

Installation::Shadow Installation::Shadow::fromJson(const QJsonObject &json)
{
    return {.module = json["module"].toString(),
            .path = json["path"].toString(),
            .isInCheckout = json["in_checkout"].toBool()};
}

Installation::Trial Installation::Trial::fromJson(const QJsonObject &json)
{
    return {.stage = json["stage"].toString(),
            .version = json["version"].toString(),
            .computed = json["computed"].toBool(),
            .wrongWork = json["wrong"].toString(),
            .error = json["error"].toString(),
            .packagesInTraceback = stringsFromJson(json["packages"]),
            .signal = json["signal"].toInt(),
            .timedOut = json["timed_out"].toBool(),
            .log = json["log"].toString(),
            .extras = json["extras"].toObject()};
}

Version Installation::tensorflow() const
{
    const QString imported = trial ? trial->version : QString();
    return findVersion(imported.isEmpty() ? tensorflows.value(0).version : imported);
}

static QString pipCommand(const Installation &installation, const QString &action,
                          const QStringList &arguments)
{
    const QString &python = installation.python;
    if (installation.isMadeByUv && !installation.hasPip)
        return shellWords(QStringList{"uv", "pip", action, "--python", python} + arguments);
    const QStringList agreement = action == "uninstall" ? QStringList{"--yes"} : QStringList();
    const QString pip = shellWords(QStringList{python, "-m", "pip", action} + agreement + arguments);
    return installation.hasPip ? pip : shellWords({python, "-m", "ensurepip"}) + " && " + pip;
}

QString Installation::installCommand(const QStringList &arguments) const
{
    return pipCommand(*this, "install", arguments);
}

QString Installation::uninstallCommand(const QStringList &names) const
{
    return pipCommand(*this, "uninstall", names);
}

QString Installation::commandWithout(const QString &variable, const QString &unwanted) const
{
    QStringList kept = variables[variable].split(':', Qt::SkipEmptyParts);
    const auto isUnwanted = [&](const QString &entry) {
        return QDir::cleanPath(QDir(folder).filePath(entry)) == QDir::cleanPath(unwanted);
    };
    if (kept.removeIf(isUnwanted) == 0)
        return {};
    return kept.isEmpty() ? "unset " + variable : "export " + variable + '=' + shellQuote(kept.join(':'));
}

Installation Installation::fromJson(const QString &python, const QJsonObject &json)
{
    const QJsonObject about = json["python"].toObject();
    Installation found;
    found.python = python;
    found.pythonVersion = findVersion(about["version"].toString());
    found.prefix = about["prefix"].toString();
    found.kind = about["kind"].toString();
    found.unusualBuild = about["unusual"].toString();
    found.hasPip = about["has_pip"].toBool(true);
    found.isMadeByUv = about["made_by_uv"].toBool();
    found.condaProgram = about["conda"].toString();
    found.ownLibstdcxx = about["own_libstdcxx"].toString();
    found.otherPython = about["other"].toString();
    found.folder = json["folder"].toString();
    found.variables = mapFromJson(json["variables"]);

    for (const Package &package : listFromJson<Package>(json["packages"]))
        found.packages[package.name] = package;
    for (const QString &name : stringsFromJson(json["tensorflows"]))
        found.tensorflows << found.packages.value(name);
    found.judgedRequirements = json["judged_requirements"].toBool();
    found.conflicts = listFromJson<Conflict>(json["conflicts"]);
    found.companions = listFromJson<Conflict>(json["companions"]);
    found.damaged = mapFromJson(json["damaged"]);
    found.shadows = listFromJson<Shadow>(json["shadows"]);
    if (json["trial"].isObject())
        found.trial = Trial::fromJson(json["trial"].toObject());
    if (json["processor_features"].isArray())
        found.processorFeatures = stringsFromJson(json["processor_features"]);
    return found;
}

} // namespace tfb
