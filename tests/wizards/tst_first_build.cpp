#include "app/gui/main_window.h"
#include "core/recipe/profile.h"
#include "tests/support/gui.h"
#include "tests/support/plans.h"
#include "ui/widgets/check_list.h"
#include "wizards/build_wizard.h"
#include "wizards/summary_view.h"

using namespace tfb;
using namespace tfb::test;

// The way of someone who has never built anything, on a machine with an RTX 4090.
class FirstBuildTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::unique_ptr<MainWindow> m_window;

    QString summary() const
    {
        return static_cast<const SummaryView *>(shown<QWidget>(*m_window, "summary"))->text();
    }

    bool clickStep(const QString &name) const
    {
        for (const QToolButton *step : shown<QWidget>(*m_window, "steps")->findChildren<QToolButton *>()) {
            if (step->isVisible() && step->text().trimmed() == name)
                return click(*m_window, step->objectName());
        }
        return false;
    }

    QString factsOfRtx5080() const
    {
        const Inputs there =
            inputsFor(m_sandbox, "cuda", "2.21", "|",
                      "'default_workspace_root': '/scratch/me', 'gpus': [{'name': 'NVIDIA GeForce RTX 5080', "
                      "'compute_capability': '12.0', 'driver': '575.57.08'}]");
        return m_sandbox.write("there.json", QJsonDocument(there.host.toJson()).toJson());
    }

private slots:
    void initTestCase()
    {
        m_sandbox.write("bin/nvidia-smi", "#!/bin/bash\necho 'NVIDIA GeForce RTX 4090, 575.57.08, 8.9'\n");
        // Nothing is built, so the plans need not depend on this machine's tools or free disk.
        m_sandbox.write("bin/micromamba", "#!/bin/sh\necho 2.0.0\n");
        m_sandbox.write("bin/df", "#!/bin/bash\necho 'disk 999999999 1 900000000 1% /'\n");
        qputenv("PATH", m_sandbox.path("bin:").toUtf8() + qgetenv("PATH"));
    }

    void init()
    {
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        QVERIFY(click(*m_window, "newBuild"));
        QVERIFY(waitUntil([&] { return canGoOn(*m_window); }));
    }

    void cleanup() { m_window.reset(); }

    void aReadyMadeInstallStartsWithinFiveClicks_data()
    {
        QTest::addColumn<QString>("recipe");
        for (const char *recipe : {"cuda", "zentf", "cpu"})
            QTest::newRow(recipe) << recipe;
    }

    void aReadyMadeInstallStartsWithinFiveClicks()
    {
        QFETCH(QString, recipe);
        const MainWindow &window = *m_window;
        // Not counted: on a machine that the recipe fits, it is chosen already.
        QVERIFY(click(window, "recipe-" + recipe));
        auto *wizard = shown<BuildWizard>(window);
        int clicks = 1; // the one on Home
        for (; wizard->nextId() >= 0; ++clicks)
            QVERIFY(clickWizard(window, QWizard::NextButton));

        wizard->disconnect(&window); // The install itself would download gigabytes.
        Answers started;
        connect(wizard, &BuildWizard::startRequested, this,
                [&](const Answers &answers) { started = answers; });
        QVERIFY(clickWizard(window, QWizard::FinishButton));
        QVERIFY(clicks + 1 <= 5);
        QCOMPARE(started.recipe + ' ' + started.route + ' ' + started.tensorflow,
                 recipe + " prebuilt 2.21.0");
    }

    void homeSaysThatNoBuildIsNeeded()
    {
        m_window->showStart();
        QTRY_VERIFY_WITH_TIMEOUT(
            shown<QLabel>(*m_window, "machineAdvice") != nullptr
                && shown<QLabel>(*m_window, "machineAdvice")->text().contains("do not need to build"),
            30'000);
    }

    void theCardIsPreselectedAndNeedsNoBuild()
    {
        const MainWindow &window = *m_window;
        QVERIFY(shown<QAbstractButton>(window, "recipe-cuda")->isChecked());
        QVERIFY(shown<QAbstractButton>(window, "route-prebuilt")->isChecked());
        VERIFY_CONTAINS(shown<QLabel>(window, "suggestion")->text(), "do not need to build");
        QVERIFY(shown<QWidget>(window, "source") == nullptr);
    }

    void theReviewIsInWordsAndLeadsBackToEachChoice()
    {
        const MainWindow &window = *m_window;
        QVERIFY(clickStep("Review"));
        QVERIFY(bannerSays(window, "reviewVerdict", "Ready"));
        VERIFY_CONTAINS(summary(), "Hardware: NVIDIA GPU\nHow to get it: Install it ready-made\n");
        VERIFY_CONTAINS(summary(),
                        "Time: 5 to 20 minutes\nDownload: About 3.5 GiB\nDisk space: About 10 GiB");
        VERIFY_CONTAINS(shown<QLabel>(window, "untested")->text(), "real GPU");

        QVERIFY(click(window, "change-python"));
        QVERIFY(click(window, "testSuite"));
        QVERIFY(shown<QWidget>(window, "jobs") == nullptr);
        QVERIFY(clickWizard(window, QWizard::NextButton));
        VERIFY_CONTAINS(summary(), "Run the test suite: yes");
        const QString commands = reviewedCommands(window, 0);
        VERIFY_CONTAINS(commands, "$WORKSPACE");
    }

    void theSidebarDoesNotPassAProblem()
    {
        const MainWindow &window = *m_window;
        QVERIFY(type(window, "tensorflow", "nonsense"));
        QVERIFY(bannerSays(window, "versionVerdict", "STOP"));
        QVERIFY(clickStep("Review"));
        QVERIFY(click(window, "versionCure"));
        QCOMPARE(shown<QLineEdit>(window, "tensorflow")->text(), "2.21.0");
    }

    void problemsShowAndWhatPassedIsFolded()
    {
        const MainWindow &window = *m_window;
        QVERIFY(click(window, "route-source"));
        QVERIFY(waitUntil([&] { return canGoOn(window); }));
        QVERIFY(clickStep("Options"));
        QVERIFY(type(window, "jobs", "999"));
        const auto says = [&](const QString &text) {
            return std::ranges::any_of(
                shown<CheckList>(window, "optionChecks")->findChildren<QLabel *>(),
                [&](const QLabel *label) { return label->isVisible() && label->text().contains(text); });
        };
        QTRY_VERIFY(says("999 parallel jobs"));
        QVERIFY(click(window, "fix-jobs"));
        QTRY_VERIFY(shown<QSpinBox>(window, "jobs")->value() < 999);
        QVERIFY(!says("compiled at a time"));
        QVERIFY(click(window, "optionChecksPassed"));
        QTRY_VERIFY(says("compiled at a time"));
    }

    void aFactsFileGivesAPlanForThatMachine()
    {
        const MainWindow &window = *m_window;
        QVERIFY(click(window, "route-source"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "described"));
        QVERIFY(!canGoOn(window));
        QVERIFY(type(window, "factsFile", m_sandbox.write("empty.json", "{}")));
        QVERIFY(bannerSays(window, "machineVerdict", "does not describe a machine"));
        QVERIFY(type(window, "factsFile", factsOfRtx5080()));
        QVERIFY(goToReview(window));
        QVERIFY(bannerSays(window, "reviewVerdict", "cannot start here"));

        const QString finish = shown<QWizard>(window)->button(QWizard::FinishButton)->objectName();
        QVERIFY(clickAndSave(window, finish, m_sandbox.path("there.sh")));
        VERIFY_CONTAINS(readAll(m_sandbox.path("there.sh")), "CAPABILITIES=sm_120");
        VERIFY_CONTAINS(readAll(m_sandbox.path("there.sh")), "/scratch/me/");
        QVERIFY(listRuns().isEmpty());
    }

    void savedFactsCanBePlannedWithAndBringTheirSuggestion()
    {
        const MainWindow &window = *m_window;
        QVERIFY(click(window, "recipe-cpu"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickAndSave(window, "saveFacts", m_sandbox.path("here.json")));
        QVERIFY(click(window, "described"));
        QVERIFY(type(window, "factsFile", m_sandbox.path("here.json")));
        QVERIFY(click(window, "fix-better-fit"));
        QTRY_VERIFY(shown<QWidget>(window, "fix-better-fit") == nullptr);
        QVERIFY(goToReview(window));
        QVERIFY(bannerSays(window, "reviewVerdict", "Ready"));
        VERIFY_CONTAINS(summary(), "Hardware: NVIDIA GPU");
    }

    void tooLittleDiskLeadsToAnotherFolder()
    {
        const MainWindow &window = *m_window;
        const QString roomy = m_sandbox.path("roomy");
        QVERIFY(QDir().mkpath(roomy));
        const QByteArray df = readAll(m_sandbox.path("bin/df")).toUtf8();
        const auto restore = qScopeGuard([&] { m_sandbox.write("bin/df", df); });
        m_sandbox.write("bin/df", "#!/bin/bash\nfree=20000000\n[[ $* == *roomy* ]] && free=900000000\necho "
                                  "\"disk 999999999 1 $free 1% /\"\n");
        QVERIFY(click(window, "route-source"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "recheck"));
        QVERIFY(bannerSays(window, "machineVerdict", "must be fixed"));
        QVERIFY(goToReview(window));
        QVERIFY(bannerSays(window, "reviewVerdict", "STOP"));
        QVERIFY(clickAndSave(window, "fix-disk", roomy));
        QVERIFY(bannerSays(window, "reviewVerdict", "Ready"));
        VERIFY_CONTAINS(summary(), "Workspace folder: " + roomy);
    }

    void aSourceSurvivesALookAtAnotherRecipe()
    {
        const MainWindow &window = *m_window;
        QVERIFY(chooseBuild(window, "zentf", "source"));
        QVERIFY(type(window, "source", "/my/zentf"));
        QVERIFY(chooseBuild(window, "cuda", "source"));
        QCOMPARE(shown<QLineEdit>(window, "source")->text(), QString());
        QVERIFY(chooseBuild(window, "zentf", "source"));
        QCOMPARE(shown<QLineEdit>(window, "source")->text(), "/my/zentf");
    }

    void suggestionsAloneAreDroppedWithoutAsking()
    {
        QVERIFY(clickWizard(*m_window, QWizard::NextButton));
        QVERIFY(clickWizard(*m_window, QWizard::CancelButton));
        QVERIFY(shown<QWizard>(*m_window) == nullptr);
    }

    void settingsAreNeverDroppedWithoutAsking()
    {
        MainWindow &window = *m_window;
        QVERIFY(type(window, "tensorflow", "2.20"));
        const QString cancel = shown<QWizard>(window)->button(QWizard::CancelButton)->objectName();
        QVERIFY(clickAndAnswer(window, cancel, [](QWidget &dialog) { click(dialog, "keepEditing"); }));
        QCOMPARE(shown<QLineEdit>(window, "tensorflow")->text(), "2.20");

        QTimer::singleShot(100, &window, [&] { click(window, "keepEditing"); });
        QVERIFY(!window.close());
        QTimer::singleShot(100, &window, [&] { click(window, "keepEditing"); });
        window.findChild<QAction *>("newBuildAction")->trigger();
        QCOMPARE(shown<QLineEdit>(window, "tensorflow")->text(), "2.20");

        QVERIFY(clickAndAnswer(window, cancel, [](QWidget &dialog) { click(dialog, "discardSettings"); }));
        QVERIFY(shown<QWizard>(window) == nullptr);
    }

    void savedSettingsNeedNoQuestion()
    {
        QVERIFY(type(*m_window, "tensorflow", "2.20"));
        QVERIFY(goToReview(*m_window));
        QVERIFY(clickAndSave(*m_window, "saveProfile", m_sandbox.path("kept.toml")));
        QCOMPARE(loadProfile(m_sandbox.path("kept.toml")).tensorflow, "2.20");
        QVERIFY(m_window->close());
    }
};

QTEST_MAIN(FirstBuildTest)
#include "tst_first_build.moc"
