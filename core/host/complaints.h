#pragma once

#include <QStringList>

namespace tfb {

// The part worth showing of what a program has printed as it failed.

inline QString lastLineOf(const QString &complaint)
{
    return complaint.trimmed().split('\n').last().trimmed();
}

// "Permission denied", of "cat: notes: Permission denied".
inline QString reasonIn(const QString &complaint)
{
    return lastLineOf(complaint).split(": ").last();
}

} // namespace tfb
