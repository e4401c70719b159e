#pragma once

#include <QDateTime>
#include <QList>

namespace tfb {

// A git repository that the app has downloaded, wholly or in part.
struct SourceCopy
{
    QString folder;
    QString url; // empty if git has not recorded it
    QDateTime lastUpdate;
};

QList<SourceCopy> listSourceCopies();

// Throws Error unless it is one of those, and nothing can be using it.
void deleteSourceCopy(const QString &folder);

} // namespace tfb
