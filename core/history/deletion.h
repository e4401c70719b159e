#pragma once

#include "core/journal/run_folder.h"

namespace tfb {

// What goes when a run is deleted. The workspace, which other runs share, stays.
struct Deletion
{
    qint64 bytes = 0;
    QString result;            // the run's own, or empty
    QStringList addedPackages; // that were installed into it later
    QStringList kernels;
    QString
        leftBehind; // a result's folder that stays: its machine is out of reach, or it holds the user's files

    // Whole sentences, one to a line.
    QString text() const;
    QJsonObject toJson() const;
};

// Both may have to reach the run's machine, and throw Error.
Deletion previewDeletion(const RunFolder &folder);
Deletion deleteRun(const RunFolder &folder);

} // namespace tfb
