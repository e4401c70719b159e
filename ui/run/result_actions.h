#pragma once

#include "core/journal/run_folder.h"
#include "ui/widgets/latest_job.h"

#include <QWidget>

class QLabel;

namespace tfb {

// The buttons that put a result to use.
class ResultActions : public QWidget
{
    Q_OBJECT

public:
    explicit ResultActions(const RunState &run);

signals:
    void runStarted(const QString &folder);

private:
    void addKernel();
    void chooseEnvironment();
    void confirmInstallation(const QString &python, const QStringList &changes);
    void pack();
    void proveAgain();
    void openLaterRun();
    void openInTerminal();
    void startAndShowRun(const std::function<RunFolder()> &start);
    void showLookupProblem(const QString &problem);
    void say(const QString &text);
    void present();

    RunState m_run;
    RunFolder m_folder;
    QWidget *m_buttons;
    QLabel *m_status;
    QString m_said;
    LatestJob m_lookup;
};

} // namespace tfb
