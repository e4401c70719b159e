#pragma once

#include "core/journal/run_folder.h"
#include "core/model/answers.h"
#include "ui/history/machine_card.h"
#include "ui/widgets/latest_job.h"

#include <QMainWindow>

#include <functional>

class QMimeData;

namespace tfb {

class ExplainPage;

// Shows one page at a time: Home, the wizard, a run, the disk use, or a log that the user has brought.
class MainWindow : public QMainWindow
{
public:
    // AtOnce shows it before its contents are made, so that the window manager's work overlaps with that.
    enum class Showing { ByCaller, AtOnce };

    explicit MainWindow(QString sshConfig = {}, Showing showing = Showing::ByCaller);

    void showStart();
    void showRun(const RunFolder &folder);
    // These return at once, and show their page when it has been read.
    void openRun(const QString &name);
    void openProfile(const QString &path);
    void openLog(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void createMenus();
    void createStatusBar();
    void showPage(QWidget *page);
    void followTitleOfPage();
    void whenNoDialogIsOpen(const std::function<void()> &replacePage);
    void showRunWhenNoDialogIsOpen(const QString &folder);
    bool mayLeavePage();
    void showWizard(Answers answers, const QString &profileName = {});
    void showDoctor();
    void showDiskUse();
    void showExplanation(ExplainPage *page);
    void chooseProfile();
    void chooseLog();
    void pasteLog();
    void openData(const QMimeData &data);
    MainWindow &windowToFill();
    void startAndShow(const std::function<RunFolder()> &start);
    void showOpeningProblem(const QString &problem);

    QString m_sshConfig;
    LatestJob m_opening;
    MachineProbe m_machine;
};

} // namespace tfb
