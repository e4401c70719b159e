#pragma once

#include <QProcessEnvironment>

namespace tfb {

// How the system's ssh is called, and what its complaints mean.

// Throws ConnectionError for a destination or config that cannot be used.
QStringList sshArguments(const QString &destination, const QString &config);
QProcessEnvironment sshEnvironment();

// Why ssh will not connect however often it tries, with the next step. Empty for a fault of the network.
QString sshRefusal(const QString &destination, const QString &complaint);

// The names in a config and the files that it includes, without patterns. By default the user's own.
QStringList configuredHosts(const QString &config = {});

} // namespace tfb
