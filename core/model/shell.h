#pragma once

#include "core/model/plan.h"

namespace tfb {

// One word for bash, whatever the text holds.
QString shellQuote(const QString &text);
QString shellWords(const QStringList &words);

// The reverse, for what a user types: it honours quotes and backslashes, and expands nothing.
QStringList splitShellWords(const QString &text);

// The command's variables and words, broken into lines for reading. It does not change folder.
// Variables whose value is in `exported` are left out, and `launcher` goes before the program.
QString shellCommand(const Command &command, const StringMap &exported = {}, const QString &launcher = {});

// Bash commands that unset every variable of the user's but those that a command needs. The others could
// change a build or its proof, and Bazel writes all that it gets into its log.
QString keepOnlyNeededVariables(const Command &command);

// Bash commands, to follow those, that make the user's settings for pip, proxies and certificates work for
// the command. They may leave files in the folder. Both paths are words for bash.
QString adaptUsersSettings(const Command &command, const QString &folder, const QString &workspaceRoot);
// The same, for a script that has the functions already.
QString adaptingCalls(const Command &command, const QString &folder, const QString &workspaceRoot);

// A script of resources/host without the comment at its top.
QString functionsIn(const QString &script);

} // namespace tfb
