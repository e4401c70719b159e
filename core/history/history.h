#pragma once

#include "core/history/run_details.h"

namespace tfb {

// What can be done with, and learnt from, earlier runs.

// The run's answers, with the commit that it built as their ref. Throws Error.
Answers repeatingAnswers(const RunState &run);
RunFolder repeatRun(const RunFolder &folder);

struct Difference
{
    QString group; // answers, machine, tools, packages, source or outcome
    QString id;    // the same in every language
    QString name;
    QString first;
    QString second;

    QString groupTitle() const;
    QJsonObject toJson() const
    {
        return {{"group", group}, {"id", id}, {"name", name}, {"first", first}, {"second", second}};
    }
};

QList<Difference> compareRuns(const RunState &first, const RunState &second);

// How long the same kind of build has taken on the same machine. Empty if none has succeeded.
QString earlierTimesText(const Answers &answers);

} // namespace tfb
