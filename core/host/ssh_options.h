#pragma once

#include <QProcessEnvironment>

namespace tfb {

// How the system's ssh is called, and what its complaints mean.

// The variable that names a program to ask for passwords, and the one that tells it that ssh has called it.
inline constexpr const char *askingProgramVariable = "TFBUILD_ASKPASS";
inline constexpr const char *askingVariable = "TFBUILD_ASKING";

// Throws ConnectionError for a destination or config that cannot be used.
QStringList sshArguments(const QString &destination, const QString &config);
QProcessEnvironment sshEnvironment();

// Why ssh will not connect however often it tries, with the next step. Empty for a fault of the network.
QString sshRefusal(const QString &destination, const QString &complaint);

// The names in a config and the files that it includes, without patterns. By default the user's own.
QStringList configuredHosts(const QString &config = {});

} // namespace tfb
