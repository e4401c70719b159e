#pragma once

#include "core/model/plan.h"

namespace tfb {

// One state of a source, and where to copy it from.
struct Checkout
{
    enum class Kind { NotDownloaded, Unreadable, Git, Folder, Embedded };

    Kind kind = Kind::NotDownloaded;
    QString problem;  // why it is unreadable
    QString location; // the folder or repository to copy from
    QString ref;
    QString commit;
    bool hasUncommittedChanges = false;
    QList<PlanFile> embeddedFiles;

    bool isRead() const { return kind != Kind::NotDownloaded && kind != Kind::Unreadable; }
};

} // namespace tfb
