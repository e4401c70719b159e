#pragma once

#include <QString>

namespace tfb {

// The app's own folders: under $TFBUILD_HOME if it is set, else the XDG ones.
QString runsFolder();
QString workspacesFolder();
QString mirrorsFolder();
QString logFolder();
QString rulesFolder();
QString scratchFolder();

bool isGitUrl(const QString &location);

// Absolute and clean, with ~ expanded, and each variable that is set and makes up a whole part of it, as in
// $SCRATCH/tf or /scratch/$USER. Empty stays empty.
QString resolvePath(const QString &path, const QString &baseFolder);

// As resolvePath, but a git URL stays as it is.
QString resolveLocation(const QString &location, const QString &baseFolder);

// Without the "ssh" that people type before it.
QString sshDestination(const QString &typed);
// On a machine with this home folder. Of its variables, only $HOME is known.
QString resolveAtHome(const QString &path, const QString &home);

// SCRATCH for $SCRATCH/tf, if no such variable is set. Otherwise empty.
QString unsetVariableAtStart(const QString &path);

} // namespace tfb
