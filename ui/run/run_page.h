#pragma once

#include "core/journal/run_folder.h"
#include "ui/widgets/latest_job.h"

#include <QWidget>

class QLabel;
class QTabWidget;

namespace tfb {

class Banner;
class LogPanel;
class ProgressPanel;
class RunButtons;
class SavedReportNote;
class StageList;

// One run, live or ended. Closing it harms neither the run nor what has been asked of the run.
// Its window title is the run's state.
class RunPage : public QWidget
{
    Q_OBJECT

public:
    explicit RunPage(const RunFolder &folder);

    const RunState &run() const { return m_run; }

signals:
    void closed();
    void runChosen(const QString &folder);
    void answersRequested(const QString &profilePath);

private:
    void poll();
    void present(const RunState &run);
    void presentLive();
    void presentEnd();
    void removeResults();
    void exportReport();

    RunFolder m_folder;
    std::shared_ptr<RunReader> m_reader;
    LatestJob m_poll;
    LatestJob m_estimate;
    QString m_earlierTimes;
    RunState m_run;
    QString m_name;
    int m_presentedEnd = -1; // the attempt whose end is shown

    QLabel *m_title;
    ProgressPanel *m_progress;
    Banner *m_verdict;
    Banner *m_ruleProblems;
    StageList *m_stages;
    QTabWidget *m_tabs;
    LogPanel *m_log;
    SavedReportNote *m_savedReport;
    RunButtons *m_buttons;
};

} // namespace tfb
