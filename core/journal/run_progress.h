#pragma once

#include "core/journal/run_state.h"

namespace tfb {

// The step that a run is at, or ended at.
struct StepPosition
{
    int number = 0; // from 1
    int count = 0;
    QString title;

    // "Step 9 of 22: Compiling"
    QString text() const;
};

// None until this attempt has passed its checks.
std::optional<StepPosition> stepPositionOf(const RunState &run);

// An estimate for the step that is running. Empty while there is none to believe.
QString timeLeftText(const RunState &run, qint64 now);

} // namespace tfb
