#include "app/gui/main_window.h"
#include "app/gui/menus.h"
#include "core/base/application.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/host/ssh_options.h"
#include "core/runner/desktop.h"
#include "ui/theme/theme.h"
#include "ui/widgets/glossary.h"
#include "ui/widgets/pending_changes.h"
#include "ui/widgets/ssh_question.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QImageReader>
#include <QSettings>
#include <cstdlib>
#include <fontconfig/fontconfig.h>
#include <future>

using namespace tfb;

// ssh starts this program again for each of its questions.
static int answerSsh()
{
    applyTheme(QSettings().value("theme").toString());
    QApplication::setWindowIcon(applicationIcon());
    const std::optional<QString> answer = askForSsh(QApplication::arguments().value(1));
    std::puts(qUtf8Printable(answer.value_or(QString())));
    return answer ? 0 : 1;
}

static int runWindow(const QCommandLineParser &arguments)
{
    MainWindow window(resolvePath(arguments.value("ssh-config"), QDir::currentPath()),
                      MainWindow::Showing::AtOnce);
    if (arguments.isSet("run"))
        window.openRun(arguments.value("run"));
    else if (arguments.isSet("log"))
        window.openLog(arguments.value("log"));
    else if (!arguments.positionalArguments().isEmpty())
        window.openProfile(arguments.positionalArguments().first());
    return QApplication::exec();
}

// The windows are gone, so their jobs have been asked to stop. Returns whether all of them have.
static bool stopBackgroundWork()
{
    constexpr int patienceMilliseconds = 1000;
    PendingChanges::instance().abandonAll();
    return jobPool().waitForDone(patienceMilliseconds);
}

// The packages that hold their own libraries also hold fonts, for a server that has none.
static void useOwnFontsIfThereAreNoOthers()
{
    const QString own = QFileInfo(QFile::symLinkTarget("/proc/self/exe")).path() + "/fonts/fonts.conf";
    if (!QFile::exists("/etc/fonts/fonts.conf") && QFile::exists(own)
        && !qEnvironmentVariableIsSet("FONTCONFIG_FILE"))
        qputenv("FONTCONFIG_FILE", QFile::encodeName(own));
}

int main(int argc, char *argv[])
{
    useOwnFontsIfThereAreNoOthers();
    // Reading the font settings takes as long as connecting to the display, so both go on at once.
    const std::future<FcBool> fonts = std::async(std::launch::async, FcInit);
    const QApplication application(argc, argv);
    // A menu bar loads every image plug-in for the sake of one arrow. That too can go on meanwhile.
    const auto imageFormats = std::async(std::launch::async, QImageReader::supportedImageFormats);
    useChosenLanguage();
    setUpApplication("tfbuild-gui");
    QApplication::setDesktopFileName("org.tfbuild.Assistant");

    if (qEnvironmentVariableIsSet(askingVariable))
        return answerSsh();
    qputenv(askingProgramVariable, QFile::encodeName(QApplication::applicationFilePath()));

    if (!qEnvironmentVariableIsSet(notifyVariable))
        qputenv(notifyVariable, "1");
    explainTermsInToolTips();

    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOption({"run", Tr::tr("Show this run."), "RUN"});
    arguments.addOption({"log", Tr::tr("Explain this log."), "LOG"});
    arguments.addOption({"ssh-config", Tr::tr("Use this ssh configuration file."), "FILE"});
    arguments.addPositionalArgument("PROFILE", Tr::tr("Open this file of settings in the wizard."),
                                    "[PROFILE]");
    arguments.process(application);

    const int status = runWindow(arguments);
    // Some calls cannot be interrupted, such as a read from a dead file server. Qt would wait for them for
    // ever.
    if (!stopBackgroundWork())
        std::_Exit(status);
    return status;
}
