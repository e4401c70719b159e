// The program behind scripts/pictures. Nothing in it is made up: each picture is of a real run.

#include "app/gui/main_window.h"
#include "core/base/application.h"
#include "tests/support/gui.h"
#include "ui/manual/manual_view.h"
#include "ui/theme/theme.h"

using namespace tfb;
using namespace tfb::test;

namespace {

void require(bool holds, int line = __builtin_LINE())
{
    if (!holds)
        qFatal("The window did not do what line %d expects.", line);
}

class Photographer
{
public:
    Photographer(QString folder, bool takesEveryScreen)
        : m_folder(std::move(folder))
        , m_takesEveryScreen(takesEveryScreen)
    {
        require(QDir().mkpath(m_folder));
        applyTheme("light");
        m_window.resize(1024, 640);
        m_window.show();
    }

    void takeAll()
    {
        takeFirstInstall();
        takeResult();
        takeFailure();
        if (m_takesEveryScreen) {
            takeHistory();
            takeOtherWizards();
            takeOtherPages();
        }
    }

private:
    void save(QWidget &widget, const QString &name) const
    {
        QTest::qWait(500);
        require(widget.grab().save(m_folder + '/' + name + ".png", nullptr, 0));
    }

    void take(QWidget &widget, const QString &name) const
    {
        save(widget, name);
        if (!m_takesEveryScreen)
            return;
        applyTheme("dark");
        save(widget, name + "-dark");
        applyTheme("light");
    }

    void take(const QString &name) { take(m_window, name); }

    void takeDialog(const QString &button, const QString &name)
    {
        require(clickAndAnswer(m_window, button, [&](QWidget &dialog) {
            QTest::qWait(1500);
            take(dialog, name);
            dialog.close();
        }));
    }

    void waitFor(const QString &name, int seconds = 60)
    {
        require(waitUntil([&] { return shown<QWidget>(m_window, name) != nullptr; }, seconds));
    }

    void openWizard(const QString &profile)
    {
        m_window.showStart();
        m_window.openProfile(m_sandbox.write("wizard.toml", profile.toUtf8()));
        waitFor("versionVerdict");
    }

    void takeFirstInstall()
    {
        require(waitUntil([&] { return !m_window.findChild<QLabel *>("machineAdvice")->text().isEmpty(); }));
        take("home");
        require(click(m_window, "newBuild") && waitUntil([&] { return canGoOn(m_window); }));
        take("version");
        require(clickWizard(m_window, QWizard::NextButton));
        if (m_takesEveryScreen)
            take("machine");
        require(goToReview(m_window));
        take("review");
        require(clickWizard(m_window, QWizard::FinishButton));
        // Not while pip downloads, since its output would show this machine's settings.
        require(waitUntil([] { return !readRun(findRun("last")).evidence().isEmpty(); }, 1200));
        QTest::qWait(5000);
        take("run");
    }

    void takeResult()
    {
        waitFor("openTerminal", 1800);
        take("result");
        if (!m_takesEveryScreen)
            return;
        takeDialog("exportReport", "export");
        takeDialog("installResult", "install");
        takeDialog("proveAgain", "verify-again");
    }

    void takeFailure()
    {
        openWizard("recipe = 'cpu'\ntensorflow = 2.21\npractice = true\nbazel_flags = ['--keep_goin']");
        require(goToReview(m_window) && clickWizard(m_window, QWizard::FinishButton));
        waitFor("applyCure", 1800);
        take("failure");
        if (!m_takesEveryScreen)
            return;
        auto *tabs = shown<QTabWidget>(m_window, "runTabs");
        tabs->setCurrentIndex(tabs->count() - 1);
        take("log");
        m_window.openLog(findRun("last").log());
        waitFor("findings");
        take("explain");
    }

    void takeHistory()
    {
        m_window.showStart();
        waitFor("openRun");
        take("history");
        takeDialog("renameRun", "rename");
        takeDialog("compareRun", "compare");
        takeDialog("deleteRun", "delete");
        require(click(m_window, "diskUse"));
        QTest::qWait(8000);
        take("disk");
    }

    void takeOtherWizards()
    {
        const StringMap profiles{{"zentf", "[zentf]\ninterfaces = ['python', 'java']\nbenchmark = true"},
                                 {"cuda", "jobs = 64\n[cuda]\ncards = ['RTX 5080']"},
                                 {"power9", "practice = true"},
                                 {"cpu", ""}};
        for (auto profile = profiles.begin(); profile != profiles.end(); ++profile) {
            openWizard(QString("recipe = '%1'\ntensorflow = 2.21\n%2").arg(profile.key(), profile.value()));
            for (int page = 1;; ++page) {
                QTest::qWait(2500);
                for (const char *fold : {"advanced", "showGrid", "compareVersions"})
                    require(shown<QWidget>(m_window, fold) == nullptr || click(m_window, fold));
                take(QString("%1-%2").arg(profile.key()).arg(page));
                if (shown<QWizard>(m_window)->nextId() < 0)
                    break;
                require(clickWizard(m_window, QWizard::NextButton));
            }
        }
        reviewedCommands(m_window, 1);
        take("commands");
        takeDialog("makeBundle", "bundle");
        require(click(m_window, "step1") && click(m_window, "described"));
        take("facts-file");
        require(click(m_window, "overSsh") && click(m_window, "thisMachine"));
        require(shown<QWidget>(m_window, "useSlurm") == nullptr || click(m_window, "useSlurm"));
        take("slurm");
    }

    void takeOtherPages()
    {
        m_window.showStart();
        require(click(m_window, "doctor"));
        QTest::qWait(3000);
        require(click(m_window, "examine"));
        waitFor("doctorVerdict", 120);
        QTest::qWait(8000);
        take("doctor");
        showManual(&m_window, "first-build.md");
        take(*m_window.findChild<QDialog *>("manualWindow"), "manual");
    }

    QString m_folder;
    bool m_takesEveryScreen;
    Sandbox m_sandbox;
    MainWindow m_window;
};

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    setUpApplication("pictures");
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 3)
        qFatal("Run scripts/pictures instead.");
    Photographer(arguments[2], arguments[1] == "--every-screen").takeAll();
}
