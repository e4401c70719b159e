#pragma once

#include "core/journal/run_folder.h"
#include "ui/widgets/latest_job.h"

#include <QWidget>

#include <map>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace tfb {

// The ways to begin, and the runs so far, live ones included.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    StartPage();

signals:
    void newBuildRequested();
    void doctorRequested();
    void practiceRequested();
    void profileRequested();
    void logRequested();
    void runChosen(const QString &folder);
    void answersRequested(const QString &profilePath);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void poll();
    void present(const QList<RunState> &runs);
    void presentRowsAndButtons();
    void presentRow(QTreeWidgetItem &item, const RunState &run) const;
    void presentButtons();
    QString activityOn(const RunState &run) const;
    QWidget *createRunButtons();
    RunState current() const;
    void openCurrent();
    void repeatCurrent();
    void compareCurrent();
    void deleteCurrent();
    void confirmDeletion(const RunState &run, const QString &consequences);

    std::shared_ptr<std::map<QString, RunReader>> m_readers;
    LatestJob m_poll;
    LatestJob m_deletionPreview;
    QString m_previewedFolder;
    QTreeWidget *m_runs;
    QLabel *m_noRuns;
    QPushButton *m_compare = nullptr;
    QPushButton *m_delete = nullptr;
    QPushButton *m_repeat = nullptr;
    QWidget *m_runButtons;
    QList<RunState> m_shown;
    bool m_wasPainted = false;
};

} // namespace tfb
