#pragma once

#include "core/base/json.h"

namespace tfb {

// One key of a profile, with its values as TOML.
struct ProfileChange
{
    QString key;
    QString from;
    QString to;

    QJsonObject toJson() const { return {{"key", key}, {"from", from}, {"to", to}}; }
    static ProfileChange fromJson(const QJsonObject &json)
    {
        return {json["key"].toString(), json["from"].toString(), json["to"].toString()};
    }
};

// A change that may get a build past a STOP or a failure. Nothing applies it unless the user asks.
struct Cure
{
    QString summary;
    QList<ProfileChange> changes = {};
    QString redoStep = {};     // runs again even if it is done
    bool needsFolder = false;  // the user names the new workspace_root
    bool clearsCaches = false; // for the rest of the run, what they hold is not trusted

    // The summary, then a line for each change.
    QString text() const;
    QJsonObject toJson() const;
    static std::optional<Cure> fromJson(const QJsonValue &json);
};

} // namespace tfb
