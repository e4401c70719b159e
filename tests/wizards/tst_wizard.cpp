#include "app/gui/main_window.h"
#include "core/recipe/profile.h"
#include "core/recipes/zentf/options.h"
#include "tests/support/graphs.h"
#include "tests/support/gui.h"
#include "tests/support/sources.h"
#include "ui/widgets/check_list.h"

#include <QLineEdit>

using namespace tfb;
using namespace tfb::zentf;
using namespace tfb::test;

class WizardTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_source = makeRepository(m_sandbox, "it's a $(source)");
    std::unique_ptr<MainWindow> m_window;

    bool verdictSays(const QString &text) const { return bannerSays(*m_window, "versionVerdict", text); }

private slots:
    void initTestCase()
    {
        // Nothing is built, so the plans need not depend on this machine's tools.
        m_sandbox.write("bin/micromamba", "#!/bin/sh\necho 2.0.0\n");
        qputenv("PATH", m_sandbox.path("bin:").toUtf8() + qgetenv("PATH"));
    }

    void init()
    {
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        QVERIFY(click(*m_window, "newBuild"));
        QVERIFY(chooseBuild(*m_window, "zentf", "source"));
    }

    void cleanup() { m_window.reset(); }

    void theVerdictFollowsTheTypingAndBarsNext()
    {
        const MainWindow &window = *m_window;
        QVERIFY(type(window, "source", m_source));
        QVERIFY(verdictSays("supports TensorFlow 2.21.0"));
        QVERIFY(type(window, "ref", "next"));
        QVERIFY(verdictSays("supports TensorFlow 2.22.0")); // the suggestion, until the user types
        QVERIFY(type(window, "tensorflow", "v2.22.0"));
        QVERIFY(type(window, "ref", "main"));
        QVERIFY(verdictSays("These branches or tags support 2.22.0: next, v2"));
        QVERIFY(!canGoOn(window));
        QVERIFY(shown<QWidget>(window, "fallback") == nullptr);

        QVERIFY(type(window, "tensorflow", "tensorflow==2.17.1"));
        QVERIFY(verdictSays("does not support TensorFlow 2.17.1"));
        QVERIFY(!canGoOn(window));
        QVERIFY(click(window, "fallback"));
        QVERIFY(verdictSays("will use tf_2.19"));
        QVERIFY(canGoOn(window));
    }

    void downloadsAUrlOnRequest()
    {
        const MainWindow &window = *m_window;
        QVERIFY(type(window, "source", "file://" + m_sandbox.path("origin")));
        QVERIFY(verdictSays("not downloaded"));
        QVERIFY(click(window, "download"));
        QVERIFY(verdictSays("Cannot download"));
        makeRepository(m_sandbox, "origin");
        QVERIFY(click(window, "download"));
        QVERIFY(verdictSays("supports TensorFlow 2.21.0"));

        QVERIFY(type(window, "source", "https://me:secret@example.org/a.git"));
        QVERIFY(verdictSays("password or token"));
        QVERIFY(!canGoOn(window));
    }

    void languagesModelAndBenchmarkReachThePlan()
    {
        const MainWindow &window = *m_window;
        const auto checkSays = [&](const QString &id, const QString &text) {
            return waitUntil([&] {
                const auto check = findCheck(shown<CheckList>(window, "interfaceChecks")->checks(), id);
                return check && QString(check->message + check->advice).contains(text);
            });
        };
        QVERIFY(chooseBuild(window, "zentf", "practice"));
        QVERIFY(type(window, "tensorflow", "2.19"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "pythonInterface"));
        QVERIFY(checkSays("interfaces", "No language"));
        QVERIFY(!canGoOn(window));
        QVERIFY(shown<QWidget>(window, "javaFrom") == nullptr);
        QVERIFY(click(window, "javaInterface"));
        QVERIFY(choose(window, "javaFrom", 1));
        QVERIFY(checkSays("tensorflow-java", "No version of TensorFlow-Java is built on TensorFlow 2.19.0"));
        QVERIFY(click(window, "javaInterface"));
        QVERIFY(click(window, "cppInterface"));

        QVERIFY(type(window, "model", m_sandbox.write("my.pb", graphBytes(classifierNodes()))));
        QVERIFY(type(window, "modelOutputs", "softmax_tensor"));
        QVERIFY(checkSays("model", "The model's last nodes are: scores"));
        QVERIFY(type(window, "modelOutputs", "scores"));
        QVERIFY(type(window, "modelInputs", "pixels=(2, 8, 8, 3)"));
        QVERIFY(checkSays("model", "pixels:0 (2x8x8x3)"));
        QVERIFY(click(window, "benchmark"));
        QVERIFY(type(window, "threads", "1"));
        QVERIFY(type(window, "repeats", "7"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));

        QVERIFY(bannerSays(window, "reviewVerdict", "2.19.0 (C++)"));
        VERIFY_CONTAINS(reviewedCommands(window, 5), "OMP_NUM_THREADS=1");
        QVERIFY(clickAndSave(window, "saveProfile", m_sandbox.path("cpp.toml")));
        const Answers saved = loadProfile(m_sandbox.path("cpp.toml"));
        const zentf::Options &options = zentf::optionsOf(saved);
        QCOMPARE(options.interfaces + options.modelInputs, QStringList({"cpp", "pixels=(2, 8, 8, 3)"}));
        QCOMPARE(options.benchmarkRepeats, 7);
    }

    void answersReachTheProfileAndTheScript()
    {
        const MainWindow &window = *m_window;
        QVERIFY(chooseBuild(window, "zentf", "practice"));
        QVERIFY(type(window, "tensorflow", "2.20"));
        QVERIFY(type(window, "source", m_source));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "recheck"));
        QVERIFY(choose(window, "osFamily", 2));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(clickWizard(window, QWizard::NextButton));

        QVERIFY(shown<QWidget>(window, "bazelFlags") == nullptr);
        QVERIFY(type(window, "jobs", "1"));
        QVERIFY(click(window, "advanced"));
        QVERIFY(type(window, "bazelFlags", "--keep_going '--copt=-DA=a b'"));
        QVERIFY(type(window, "workspaceRoot", m_sandbox.path("a b")));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(bannerSays(window, "reviewVerdict", "contains a space"));
        QVERIFY(!canGoOn(window));

        QVERIFY(clickWizard(window, QWizard::BackButton));
        QVERIFY(type(window, "workspaceRoot", {}));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(bannerSays(window, "reviewVerdict", "Practice build (not zentf)"));
        VERIFY_CONTAINS(reviewedCommands(window, 3), "ZENDNNL_MANYLINUX_BUILD=1");

        QVERIFY(clickAndSave(window, "saveProfile", m_sandbox.path("saved.toml")));
        const Answers saved = loadProfile(m_sandbox.path("saved.toml"));
        QCOMPARE(QStringList({saved.tensorflow, saved.source, saved.osFamily}),
                 QStringList({"2.20", m_source, "rhel"}));
        QCOMPARE(saved.bazelFlags, QStringList({"--keep_going", "--copt=-DA=a b"}));
        QCOMPARE(saved.jobs, 1);
        QVERIFY(clickAndSave(window, "exportScript", m_sandbox.path("saved.sh")));
        QVERIFY(QFileInfo(m_sandbox.path("saved.sh")).isExecutable());
        QCOMPARE(readAll(m_sandbox.path("saved.sh")),
                 tfbuild({"plan", m_sandbox.path("saved.toml"), "--script"}).out);
    }

    // This comes last, since it leaves the machine with no conda.
    void theMachinePageOffersTheAppsOwnMicromamba()
    {
        for (const char *name : {"bare/gcc", "bare/g++"})
            m_sandbox.write(name, "#!/bin/sh\necho 4.8.5\n");
        execute({"bash", "-c", R"(ln -s /bin/* /usr/bin/* "$0"; rm -f "$0"/{conda,mamba,micromamba})",
                 m_sandbox.path("bare")});
        qputenv("PATH", m_sandbox.path("bare").toUtf8());
        for (const char *name : {"HOME", "CONDA_EXE", "MAMBA_EXE"})
            qputenv(name, m_sandbox.path("bare").toUtf8());

        const MainWindow &window = *m_window;
        QVERIFY(chooseBuild(window, "zentf", "practice"));
        QVERIFY(clickWizard(window, QWizard::NextButton));
        QVERIFY(click(window, "recheck"));
        QVERIFY(click(window, "fix-gcc"));
        QTRY_VERIFY(checkNamed(shown<CheckList>(window, "machineChecks")->checks(), "gcc")
                        .message.contains("from conda-forge"));
        QVERIFY(firstStop(shown<CheckList>(window, "machineChecks")->checks()) == nullptr);
    }
};

QTEST_MAIN(WizardTest)
#include "tst_wizard.moc"
