#pragma once

#include "core/journal/run_folder.h"
#include "core/model/answers.h"

namespace tfb {

struct RunsOfProfile
{
    Answers answers; // as machineOf() gives them
    QList<RunFolder> runs;
};

// Every run, newest first. Most share their profile with others, which is then parsed once.
QList<RunsOfProfile> runsByProfile();

} // namespace tfb
