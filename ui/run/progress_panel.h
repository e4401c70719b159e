#pragma once

#include "core/journal/run_state.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace tfb {

class StepsBar;

// Which step a run is at, how long is left, and the signs that it is alive while its log is silent.
class ProgressPanel : public QWidget
{
    Q_OBJECT

public:
    ProgressPanel();

    // `earlierTimes` says how long builds like this one have taken, or is empty.
    void present(const RunState &run, const QString &earlierTimes);

private:
    QLabel *m_step;
    StepsBar *m_steps;
    QProgressBar *m_withinStep;
    QLabel *m_activity;
    QLabel *m_time;
    QLabel *m_resources;
    QLabel *m_resumed;
};

} // namespace tfb
