#pragma once

#include "core/model/cure.h"

#include <QJsonObject>
#include <QList>

namespace tfb {

// In rising order of concern.
enum class Level { Ok, Unknown, Warn, Stop };

QString levelId(Level level);
Level levelFromId(const QString &id);
QString levelName(Level level);

// One thing looked at before a build, or one piece of evidence after it.
struct Check
{
    QString id;
    Level level = Level::Ok;
    QString title;
    QString message;
    QString advice = {};
    QString command = {}; // for the user to copy; the app never runs it
    std::optional<Cure> cure = {};

    QString fix() const;
    QJsonObject toJson() const;
    static Check fromJson(const QJsonObject &json);
};

using Checks = QList<Check>;

Level worstLevel(const Checks &checks);
const Check *firstStop(const Checks &checks);

} // namespace tfb
