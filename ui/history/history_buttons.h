#pragma once

#include "core/journal/run_summary.h"
#include "ui/history/run_deleter.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tfb {

class RunsModel;

// What can be done with the run that is chosen in the history.
class HistoryButtons final : public QWidget
{
    Q_OBJECT

public:
    // The list gets the keys Delete and F2.
    HistoryButtons(const RunsModel &history, QWidget *list);

    // An empty one means that none is chosen.
    void setRun(const RunSummary &run);

signals:
    void runChosen(const QString &folder);
    void answersRequested(const QString &profilePath);

private:
    void present();
    void rename();
    void compare();
    void repeat();

    const RunsModel &m_history;
    RunSummary m_run;
    RunDeleter m_deleter;
    QLabel *m_activity;
    QPushButton *m_delete;
    QPushButton *m_rename;
    QPushButton *m_compare;
    QPushButton *m_repeat;
};

} // namespace tfb
