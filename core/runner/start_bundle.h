#pragma once

#include "core/journal/run_folder.h"
#include "core/model/answers.h"

namespace tfb {

struct StartedBundle
{
    RunFolder run;
    qint64 earlierLogSize = 0; // of a run that goes on
};

// Starts a run that fills the folder for the machine that a facts file describes, or with none for the
// answers' own. If the same was asked before and has not ended well, that run goes on instead. Throws Error.
StartedBundle startBundle(const Answers &answers, const QString &folder, const QString &factsFile);

} // namespace tfb
