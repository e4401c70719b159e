#include "core/model/check.h"

#include "core/base/tr.h"

namespace tfb {

static const QStringList levelIds{"ok", "unknown", "warn", "stop"};

QString levelId(Level level)
{
    return levelIds[static_cast<int>(level)];
}

Level levelFromId(const QString &id)
{
    return levelIds.contains(id) ? static_cast<Level>(levelIds.indexOf(id)) : Level::Unknown;
}

QString levelName(Level level)
{
    const QStringList names{Tr::tr("Fine"), Tr::tr("Unknown"), Tr::tr("Warning"), Tr::tr("STOP")};
    return names[static_cast<int>(level)];
}

QString Check::fix() const
{
    return (advice + '\n' + command).trimmed();
}

QJsonObject Check::toJson() const
{
    return {{"id", id},
            {"level", levelId(level)},
            {"title", title},
            {"message", message},
            {"fix", fix()},
            {"command", command},
            {"cure", cure ? QJsonValue(cure->toJson()) : QJsonValue()}};
}

Check Check::fromJson(const QJsonObject &json)
{
    const QString command = json["command"].toString();
    const QString fix = json["fix"].toString();
    return {.id = json["id"].toString(),
            .level = levelFromId(json["level"].toString()),
            .title = json["title"].toString(),
            .message = json["message"].toString(),
            .advice = fix.left(fix.size() - command.size()).trimmed(),
            .command = command,
            .cure = Cure::fromJson(json["cure"])};
}

Level worstLevel(const Checks &checks)
{
    Level worst = Level::Ok;
    for (const Check &check : checks)
        worst = std::max(worst, check.level);
    return worst;
}

const Check *firstStop(const Checks &checks)
{
    const auto found = std::ranges::find(checks, Level::Stop, &Check::level);
    return found == checks.end() ? nullptr : &*found;
}

} // namespace tfb
