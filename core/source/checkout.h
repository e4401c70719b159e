#pragma once

#include "core/model/plan.h"

namespace tfb {

// One state of a source, and where to copy it from.
struct Checkout
{
    enum class Kind { NotDownloaded, Unreadable, Git, Folder, Embedded };

    Kind kind = Kind::NotDownloaded;
    QString problem;         // why it is unreadable
    bool lacksFiles = false; // it is unreadable because it is a partial clone
    QString location;        // the folder or repository to copy from
    QString ref;
    QString commit;
    // Of the folder that the user works in, whichever ref is built.
    QString headCommit;
    QString headName;
    bool hasUncommittedChanges = false;
    QString digest; // of a folder with no history, once a run has looked
    QList<PlanFile> embeddedFiles;

    bool isRead() const { return kind != Kind::NotDownloaded && kind != Kind::Unreadable; }
};

// Changes whenever a file in the folder does. It looks at every file, so only a run asks for it.
QString folderDigest(const QString &folder);

} // namespace tfb
