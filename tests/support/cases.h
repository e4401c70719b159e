#pragma once

#include "tests/support/sandbox.h"

namespace tfb::test {

// The programs in tests/cases, which change a model's weights and print each turn's error.
QStringList casePrograms();

// What to show unless this is the output of both, with every error below 1e-4.
QByteArray caseOutputFault(const QString &output);

// Runs both with this command, which gets the program's path as its last word.
QByteArray casesFault(const QStringList &python);

} // namespace tfb::test
