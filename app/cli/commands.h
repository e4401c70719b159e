#pragma once

#include "core/recipe/offers.h"

#include <QCommandLineParser>

namespace tfb::cli {

// Each command returns its exit status, and throws Error for bad usage or unreadable input.
using Arguments = QCommandLineParser;

// The word after the command's name, or empty.
inline QString operand(const Arguments &arguments)
{
    return arguments.positionalArguments().value(1);
}

// A profile's answers, or the defaults, with what --host, --folder and --ssh-config say.
Answers answersFrom(const Arguments &arguments, const QString &profile = {});

// On an existing installation.
int doctor(const Arguments &arguments);

// Before a run.
int probe(const Arguments &arguments);
int check(const Arguments &arguments);
int plan(const Arguments &arguments);
int patches(const Arguments &arguments);
int runRecipeCommand(const RecipeCommand &command, const Arguments &arguments);

// On runs.
int run(const Arguments &arguments);
int bundle(const Arguments &arguments);
int verify(const Arguments &arguments);
int resume(const Arguments &arguments);
int follow(const Arguments &arguments);
int cancel(const Arguments &arguments);
int status(const Arguments &arguments);
int repeat(const Arguments &arguments);

// On the history.
int runs(const Arguments &arguments);
int giveName(const Arguments &arguments);
int report(const Arguments &arguments);
int compare(const Arguments &arguments);
int erase(const Arguments &arguments);

// On results.
int use(const Arguments &arguments);
int prove(const Arguments &arguments);
int mend(const Arguments &arguments);

// On what runs leave.
int fetch(const Arguments &arguments);
int storage(const Arguments &arguments);
int clear(const Arguments &arguments);

// On any log.
int explain(const Arguments &arguments);
int rules(const Arguments &arguments);

} // namespace tfb::cli
