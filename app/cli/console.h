#pragma once

#include "core/run/run_state.h"

namespace tfb::cli {

enum ExitStatus { Fine = 0, StepFailed = 1, BadUsage = 2, Stop = 3, Cancelled = 130 };

int exitStatusOf(State state);

void print(const QString &line);
void printBytes(const QByteArray &bytes);
void printError(const QString &line);
void printJson(const QJsonObject &object);

// One entry for each check, with its fix below it.
QString checksText(const Checks &checks);

// The state, stages, evidence and results of a run, and what to do next.
QString runText(const RunState &run);

} // namespace tfb::cli
