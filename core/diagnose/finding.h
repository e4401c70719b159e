#pragma once

#include "core/model/check.h"

namespace tfb {

// Something in a step's output that the user should see.
struct Finding
{
    QString step;
    qint64 line = 0; // in the run's log, from 1
    bool isStop = false;
    QString cause;
    QString message;
    QString advice;

    QJsonObject toJson() const
    {
        return {{"step", step},   {"line", line},       {"level", isStop ? "stop" : "error"},
                {"cause", cause}, {"message", message}, {"fix", advice}};
    }

    static Finding fromJson(const QJsonObject &json)
    {
        return {json["step"].toString(),  json["line"].toInteger(),   json["level"] == "stop",
                json["cause"].toString(), json["message"].toString(), json["fix"].toString()};
    }
};

// Bazel's count of actions. The total grows as it discovers work.
struct Progress
{
    int done = 0;
    int total = 0;
    QString action;        // the one that has run longest
    int actionSeconds = 0; // and for how long
};

} // namespace tfb
