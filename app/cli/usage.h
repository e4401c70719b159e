#pragma once

#include "app/cli/commands.h"

namespace tfb::cli {

// The one list of commands and options, from which come the help, the manual page and completion.

struct Subcommand
{
    QString usage; // its name, then its operands in capitals, then the options that it takes
    QString summary;
    int (*run)(const Arguments &);

    QString name() const { return usage.section(' ', 0, 0); }
    QStringList operands() const;
    QStringList options() const;
};

QList<Subcommand> subcommands();
QList<QCommandLineOption> allOptions();

QString helpText();
QString helpText(const Subcommand &command);
QString manualPage();
// What may follow a command, or with no name the commands.
QStringList completions(const QString &name);

} // namespace tfb::cli
