#pragma once

#include "core/model/answers.h"

#include <QDateTime>

namespace tfb {

// One thing that the app keeps on a disk.
struct DiskItem
{
    enum class Kind {
        Stored, // a cache or workspace
        Source, // a downloaded copy of a git repository
        OfRun,  // a run's result, or its own folder. The two are deleted together, by deleteRun().
        Kept    // the app does not delete it
    };

    Kind kind = Kind::Kept;
    QString title;
    QString description; // what it is, and what deleting it costs
    QString path;
    qint64 bytes = 0;
    QDateTime lastUse;
    bool isBusy = false;
    QString runFolder = {}; // for OfRun
};

struct DiskUse
{
    QList<DiskItem> items; // largest first
    QStringList problems;  // why a folder could not be measured
};

// This machine, and then each that a run has built on. Only `host` and `sshConfig` are set.
QList<Answers> machinesUsed();

// Of every workspace folder that a run has used on that machine. It takes long, and may have to log in.
DiskUse measureDiskUse(const Answers &machine);

// For the kinds Stored and Source. Throws Error.
void deleteDiskItem(const Answers &machine, const DiskItem &item);

} // namespace tfb
