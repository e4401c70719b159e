#pragma once

#include "core/journal/run_progress.h"

#include <QProgressBar>

namespace tfb {

// A box for each step of a run, filled once the step is done. It is never full while a step runs.
class StepsBar final : public QProgressBar
{
public:
    StepsBar();

    void present(const std::optional<StepPosition> &position);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace tfb
