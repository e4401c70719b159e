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
    // The work returns a text for `then`, and may throw Error.
    void inBackground(const QString &activity, const std::function<QString()> &work,
                      const std::function<void(const QString &)> &then);
    void startInBackground(const std::function<RunFolder()> &start);
    void say(const QString &text);

    RunState m_run;
    RunFolder m_folder;
    QWidget *m_buttons;
    QLabel *m_status;
    LatestJob m_job;
};

} // namespace tfb
