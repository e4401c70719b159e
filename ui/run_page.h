#pragma once

#include "core/run/log_index.h"
#include "core/run/run_folder.h"
#include "ui/latest_job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace tfb {

class Banner;
class LogView;
class ProgressPanel;

// One run, live or ended. It only reads the run's folder, so closing it cannot harm the run.
class RunPage : public QWidget
{
    Q_OBJECT

public:
    explicit RunPage(const RunFolder &folder);

    const RunState &run() const { return m_run; }

signals:
    void closed();
    void answersRequested(const QString &profilePath);

private:
    QWidget *createLogTab();
    QLayout *createButtons();
    void poll();
    void present(const RunState &run, const LogIndex &log);
    void presentStages();
    void presentFindings();
    void presentEnd();
    void showLine(qint64 line);
    void confirmCancel();

    RunFolder m_folder;
    std::shared_ptr<RunReader> m_reader;
    LatestJob m_poll;
    RunState m_run;
    LogIndex m_index;
    QJsonArray m_shownFindings;
    int m_presentedEnd = -1; // the attempt whose end is shown

    QLabel *m_title;
    ProgressPanel *m_progress;
    Banner *m_verdict;
    QTreeWidget *m_stages;
    QTabWidget *m_tabs;
    LogView *m_log;
    QLabel *m_findingsHeading;
    QTreeWidget *m_findings;
    QLabel *m_note;
    QPushButton *m_cancel = nullptr;
    QPushButton *m_resume = nullptr;
    QPushButton *m_change = nullptr;
};

} // namespace tfb
