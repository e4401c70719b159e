#pragma once

#include "app/cli/commands.h"

namespace tfb::cli {

// The one list of commands and options, from which come the help, the manual page and completion.

struct Subcommand
{
    QString name;
    QStringList operands = {};
    QString insteadOfOperand = {}; // an option that may stand for it
    QStringList oneOf = {};        // options of which it needs one
    QStringList options = {};
    QString summary;
    std::function<int(const Arguments &)> run;

    // Such as "plan PROFILE [--facts FILE] [--script]".
    QString usage() const;
    bool takes(const QCommandLineOption &option) const;
};

QList<Subcommand> subcommands();
QList<QCommandLineOption> allOptions();

// -o, or --json.
QString spelling(const QCommandLineOption &option);

QString helpText();
QString helpText(const Subcommand &command);
QString manualPage();
// What may follow a command, or with no name the commands.
QStringList completions(const QString &name);

} // namespace tfb::cli
