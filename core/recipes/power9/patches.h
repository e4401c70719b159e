#pragma once

#include "core/base/json.h"
#include "core/base/version.h"

namespace tfb::power9 {

// One of resources/tables/power9-patches.toml, which explains the fields.
struct Patch
{
    QString id;
    QString title;
    QString reason;
    QString error;
    QString cures;
    int gccBelow = 0;
    Version bazelBelow;
    QStringList repositories;
    QString checkedAgainst;
    QString seenIn;
    QJsonArray edits;
    StringMap example;
    QString compile;
    QString rejectedBy;

    // Without the lines around each edit, which only the source has.
    QString diff() const;
};

const QList<Patch> &knownPatches();
// The one whose error is among the lines, or null.
const Patch *patchThatCures(const QStringList &lines);

// A unified diff of the user's.
struct UserPatch
{
    QString path;
    QString diff = {};
    QString problem = {};

    // Its paths start with external/.
    bool isForBazelRepository() const;
};

UserPatch readUserPatch(const QString &path);

} // namespace tfb::power9
