#pragma once

#include <QFileDevice>

namespace tfb {

// Reads a file that a person wrote: UTF-8 or, with a byte-order mark, UTF-16; any line ends.
// Throws Error if it is unreadable, not text, or larger than 1 MiB.
QString readUserText(const QString &path);

// Replaces the file in one move, so that a failure leaves the old one. A pipe is written to. Throws Error.
void saveFile(const QString &path, const QByteArray &content, bool executable = false);

// Why the write that has just been made failed. Qt itself gives no reason for one that was cut short.
QString writeProblem(const QFileDevice &file);

// A file of resources/, which is compiled into the programs.
QString resourceText(const QString &name);

} // namespace tfb
