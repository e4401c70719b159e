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

// Absolute and clean, with ~ and $HOME expanded. Empty stays empty.
QString resolvePath(const QString &path, const QString &baseFolder);

// As resolvePath, but a git URL stays as it is.
QString resolveLocation(const QString &location, const QString &baseFolder);

// A file dialog can only choose a SavedModel's saved_model.pb, but the model is the folder around it.
QString modelPath(const QString &chosen);

// Without the "ssh" that people type before it.
QString sshDestination(const QString &typed);
// As resolvePath, on a machine with this home folder.
QString resolveAtHome(const QString &path, const QString &home);

} // namespace tfb
