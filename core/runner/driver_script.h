#pragma once

#include "core/model/plan.h"

namespace tfb {

// A plan as bash, for the driver in resources/host/driver.sh. The exported script and the app's own runs are
// both made of these parts.

// The functions that the plan needs, after commands that drop the variables which it does not.
QString driverFunctions(const Plan &plan);

// The plan's own functions and variables, for a script that nobody supervises. The variable "place" must be
// set. It has no comments, and all of its quotes are shellQuote()'s.
QString unsupervisedSteps(const Plan &plan);

struct Supervision
{
    qsizetype firstStep = 0;
    QString records = {};       // the folder in which the driver keeps them for the app
    QString redoneStep = {};    // is done whatever its stamp says
    bool followsOutput = false; // the run's log has some already
};

QString supervisedScript(const Plan &plan, const Supervision &supervision);

// The variables that have one value in every step.
StringMap sharedVariables(const Plan &plan);
QString exportCommands(const StringMap &variables);

// Where the driver keeps its copy of a file of the workspace that the run's end reads. The plan has those
// copies in place of the files.
Plan withKeptFiles(Plan plan, const QString &records);

} // namespace tfb
