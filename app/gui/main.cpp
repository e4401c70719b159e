#include "app/gui/main_window.h"
#include "app/gui/menus.h"
#include "core/base/application.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/host/ssh_host.h"
#include "core/runner/desktop.h"
#include "ui/theme/theme.h"
#include "ui/widgets/glossary.h"
#include "ui/widgets/ssh_question.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QSettings>
#include <fontconfig/fontconfig.h>
#include <future>

using namespace tfb;

int main(int argc, char *argv[])
{
    // Reading the font settings takes as long as connecting to the display, so both go on at once.
    const std::future<FcBool> fonts = std::async(std::launch::async, FcInit);
    const QApplication application(argc, argv);
    useChosenLanguage();
    setUpApplication("tfbuild-gui");
    QApplication::setDesktopFileName("org.tfbuild.Assistant");

    if (qEnvironmentVariableIsSet(askingVariable)) {
        applyTheme(QSettings().value("theme").toString());
        QApplication::setWindowIcon(applicationIcon());
        const std::optional<QString> answer = askForSsh(QApplication::arguments().value(1));
        std::puts(qUtf8Printable(answer.value_or(QString())));
        return answer ? 0 : 1;
    }
    qputenv(askingProgramVariable, QFile::encodeName(QApplication::applicationFilePath()));

    if (!qEnvironmentVariableIsSet(notifyVariable))
        qputenv(notifyVariable, "1");
    explainTermsInToolTips();

    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOption({"run", Tr::tr("Show this run."), "RUN"});
    arguments.addOption({"log", Tr::tr("Explain this log."), "LOG"});
    arguments.addOption({"ssh-config", Tr::tr("Give this config to ssh."), "FILE"});
    arguments.addPositionalArgument("PROFILE", Tr::tr("Open these answers in the wizard."), "[PROFILE]");
    arguments.process(application);

    MainWindow window(resolvePath(arguments.value("ssh-config"), QDir::currentPath()));
    window.show();
    if (arguments.isSet("run"))
        attempt(&window, [&] { window.showRun(findRun(arguments.value("run"))); });
    else if (arguments.isSet("log"))
        window.openLog(arguments.value("log"));
    else if (!arguments.positionalArguments().isEmpty())
        window.openProfile(arguments.positionalArguments().first());
    return QApplication::exec();
}
