#pragma once

#include "core/host/host.h"

namespace tfb {

// Folders travel as tar archives, so the host needs tar.

// Gets the bytes done and their total. Returning false ends the transfer, which can be taken up again.
using TransferProgress = std::function<bool(qint64 done, qint64 total)>;

// Makes `to` a copy of a folder or file, sending only what has changed since the last time. Throws Error.
void sendToHost(Host &host, const QString &from, const QString &to, const TransferProgress &progress);

// Copies a file, and returns its SHA-256 once the host has confirmed it. Throws Error.
QString fetchFile(Host &host, const QString &from, const QString &to);
void fetchFolder(Host &host, const QString &from, const QString &to);

} // namespace tfb
