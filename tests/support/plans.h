#pragma once

#include "core/planning/planning.h"
#include "tests/support/sandbox.h"

namespace tfb::test {

Step stepOf(const Inputs &inputs, const QString &id);
QString wordsOf(const Inputs &inputs, const QString &id);
QStringList stageIds(const Inputs &inputs);
QStringList stepIds(const Inputs &inputs);

// "level: message fix" of one check, or "none".
QString verdictOf(const Inputs &inputs, const QString &id);

// Writes a step's files and runs its command, as the runner would.
Finished perform(const Step &step);

// A profile of the recipe. Lines are parted by "; ", and those after a "|" belong to the recipe's table.
// The machine is goodMachine() with these changes, in JSON with single quotes and no outer braces.
Inputs inputsFor(const Sandbox &sandbox, const QString &recipe, const QString &tensorflow,
                 const QString &lines, const QString &machine);
// With the change that a check offers.
Inputs cured(const Inputs &inputs, const QString &id);
// The first STOP's message, or empty.
QString firstProblem(const Inputs &inputs);

// Rows for verifyCheckRow(). `expected` is a check's id, its level and a part of its text.
void addCheckColumns();
void addCheckRow(const char *tensorflow, const QString &lines, const QString &machine, const char *expected);
void verifyCheckRow(const Sandbox &sandbox, const QString &recipe);

} // namespace tfb::test
