#pragma once

#include "core/model/answers.h"
#include "core/run/run_folder.h"

#include <QMainWindow>

namespace tfb {

// Shows one page at a time: the start page, the wizard or a run.
class MainWindow : public QMainWindow
{
public:
    MainWindow();

    void showStart();
    void showRun(const RunFolder &folder);
    void openProfile(const QString &path);

private:
    void createMenus();
    void showWizard(const Answers &answers);
    void chooseProfile();
    void start(const Answers &answers);
};

} // namespace tfb
