#pragma once

#include "core/journal/run_state.h"

#include <QLabel>
#include <QProgressBar>

namespace tfb {

// What a run is doing, and the signs that it is alive while its log is silent.
class ProgressPanel : public QWidget
{
    Q_OBJECT

public:
    ProgressPanel();

    void present(const RunState &run);

private:
    QLabel *m_activity;
    QProgressBar *m_bar;
    QLabel *m_time;
    QLabel *m_resources;
};

} // namespace tfb
