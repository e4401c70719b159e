#pragma once

#include "core/journal/run_state.h"

namespace tfb::cli {

enum ExitStatus { Fine = 0, StepFailed = 1, BadUsage = 2, Stop = 3, Cancelled = 130 };

int exitStatusOf(State state);

// All but printError throw Error if standard output cannot be written.
void print(const QString &line);
void printBytes(const QByteArray &bytes);
void printError(const QString &line);
void printJson(const QJsonObject &object);

// 0 unless standard output is a terminal that can redraw a line.
int terminalColumns();
bool usesColour();

// One entry for each check, with its fix below it.
QString checksText(const Checks &checks);

// Indented, in lines that fit a terminal.
QString wrapped(const QString &text, int width = 100);

// The numbered log lines that a finding rests on, under its place.
QString linesText(const Finding &finding);

// One entry for each finding.
QString findingsText(const QList<Finding> &findings);

// A run's title, after the name that the user has given it, if any.
QString namedTitle(const QString &name, const QString &title);

QJsonObject runJson(const RunState &run);

// The state, stages, evidence and results of a run, and what to do next.
QString runText(const RunState &run);

} // namespace tfb::cli
