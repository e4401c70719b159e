#pragma once

#include <QString>

namespace tfb {

// Reads a file that a person wrote: UTF-8 or, with a byte-order mark, UTF-16; any line ends.
// Throws Error if it is unreadable, not text, or larger than 1 MiB.
QString readUserText(const QString &path);

// Replaces the file in one move, so that a failure leaves the old one. A pipe is written to. Throws Error.
void saveFile(const QString &path, const QByteArray &content, bool executable = false);

// A file of resources/, which is compiled into the programs.
QString resourceText(const QString &name);

} // namespace tfb
