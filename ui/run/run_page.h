#pragma once

#include "core/journal/run_folder.h"
#include "ui/widgets/latest_job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace tfb {

class Banner;
class LogPanel;
class ProgressPanel;

// One run, live or ended. Closing it harms neither the run nor what has been asked of the run.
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
    QLayout *createButtons();
    void poll();
    void present(const RunState &run);
    void presentButtons();
    QString note() const;
    bool isCancelling() const { return m_isCancelRequested && m_run.isRunning(); }
    void presentStages();
    void presentLive();
    void presentEnd();
    void showLine(qint64 line);
    void confirmCancel();
    void lookUpCure();
    void confirmCure(const Cure &cure);
    void resume(const std::optional<Cure> &cure);

    RunFolder m_folder;
    std::shared_ptr<RunReader> m_reader;
    LatestJob m_poll;
    LatestJob m_estimate;
    LatestJob m_cureLookup;
    QString m_earlierTimes;
    RunState m_run;
    bool m_isCancelRequested = false;
    int m_changeCount = 0;      // rises whenever a change to the run starts or ends
    int m_changeCountOfRun = 0; // what it was when the reading of m_run began
    int m_presentedEnd = -1;    // the attempt whose end is shown

    QLabel *m_title;
    ProgressPanel *m_progress;
    Banner *m_verdict;
    Banner *m_ruleProblems;
    QTreeWidget *m_stages;
    QTabWidget *m_tabs;
    LogPanel *m_log;
    QLabel *m_note;
    QPushButton *m_cancel = nullptr;
    QPushButton *m_resume = nullptr;
    QPushButton *m_change = nullptr;
    QPushButton *m_apply = nullptr;
};

} // namespace tfb
