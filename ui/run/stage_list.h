#pragma once

#include "core/journal/run_state.h"

#include <QWidget>

namespace tfb {

class TableModel;

// A run's stages, each with its state and its time.
class StageList : public QWidget
{
    Q_OBJECT

public:
    StageList();

    void present(const RunState &run);

signals:
    // The user has chosen a stage that starts at this line of the log.
    void lineChosen(qint64 line);

private:
    TableModel *m_model;
    QList<StageSummary> m_stages;
};

} // namespace tfb
