#pragma once

#include "core/host/host.h"
#include "core/model/answers.h"

#include <QDateTime>
#include <QJsonObject>

namespace tfb {

// A cache or workspace in a build machine's workspace folder.
struct Stored
{
    QString name;
    qint64 bytes = 0;
    QDateTime lastUse;
    bool isBusy = false;

    QString title() const;
    // What it is, and what deleting it costs.
    QString description() const;
    QJsonObject toJson() const;
};

// On this machine.
qint64 bytesInFolder(const QString &path);

// The answers' workspace folder, in full. Throws Error.
QString storageRoot(Host &host, const Answers &answers);

// The answers name the machine and the folder. Both throw Error, and take long for a large folder.
QList<Stored> listStorage(const Answers &answers);
Stored clearStorage(const Answers &answers, const QString &name);

} // namespace tfb
